/** The last migration of each release. The newest is that of data format 1. */
export const RELEASES = ['20261225003120', '20261225100900', '20261225200700'];

/** The SHA-256 of the names and texts of all migrations up to the newest release. It changes only with a release. */
export const RELEASED_DIGEST = '3208813ab33c03f2369eade30e769fe7d18ef8499410b015718af90a566332e7';
