/** Under node_modules. DejaVu has the alphabets of Europe and the Middle East, and Unifont every other script. */
export const FONT_FILES = {
  regular: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
  fallback: '@fontsource/unifont/files/unifont-latin-400-normal.woff',
};
