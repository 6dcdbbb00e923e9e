// Stands in the build for a package that is imported and never used.
export default {};
