/** Shown by the stylesheet while the search above it is busy. */
export const ResultsLoading = () => (
  <p className="results-loading">
    <strong className="block tracking-[0.08em]">LOADING SPACES</strong> Initializing matrix...
  </p>
);
