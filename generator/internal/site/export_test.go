package site

// Seam lets the tests of built sites look for it.
var Seam = seam
