// Only where the core's own words suit the command line and not the studio. These start and end as
// the core's do, since they may follow a file's name or stand within another message.

/** @type {import("./matching.js").Wordings} */
export const wordings = {
  familyName: "font's name",

  noFile: "the file did not arrive whole; add it again",
  lostFile: "this file is missing",
  largeArchive: "the archive holds more than the limit of {1} MiB; add its files a few at a time",
  innerArchive:
    "this archive was not opened; add it by itself, under a plain name such as samples.zip",

  noPdfReader:
    "save the page as a picture, or install Poppler (poppler-utils), which this computer needs to read a PDF",
  intricateSvg: "the SVG is too intricate; simplify it, or save it as PNG",
  unnamed:
    "it is not known what this picture says; add it by itself, and type its characters when asked",
  svgAsPage: "an SVG can hold only one character; type just that one",
  pagesAsCharacter: "a file of one character must have only one page",
  sameLabel: "you typed that character for another picture too",
  strays: "these files were not used; add them again, and type their characters when asked: {1}",

  unusedTexts:
    "the text that you typed for {1} of the pages was not used: an empty line starts the next page, and a template needs no text",
  otherTemplate: "the template is from another version of fewfont; print a new one here",
  fullTemplate:
    "these {1} characters do not fit on one template, which holds {2}; tick fewer character sets, and print a template for each",
  noTemplate: "the template cannot be made; try other character sets",

  badLabel: "type one visible character",
  manyDrawings: "one font can have at most {1} drawings",
  manyPoints: "the drawing is empty or has too many strokes; clear it, and draw it again",
  badProject: "this cannot be opened as one of your fonts: {1}",
  notProject: "it was not made with “Save to a file”",
  otherStudio: "another studio has these fonts open; use that one, or close it first",

  largeFont: "the font has too many glyphs, or too intricate ones, to be read",
  fontAlone: "this is a font; add it by itself",
  laterFont: "not used, since a font that you added later takes its place",

  oddFont:
    "the way that this font is built leaves no room to add to it; download it as UFO, or change one of its glyphs to make a new font",
  variableAsOtf: "a variable font would stop varying as OTF; download it as TTF or WOFF2",
  matrixFont:
    "this font slants or stretches its outlines in a way that new glyphs cannot follow; download it as TTF",
  toTrueType:
    "its outlines are converted to TrueType's, which drops their hints and moves curves very slightly; download it as OTF to keep them as they are",
  toCff:
    "its outlines are converted to CFF, which drops their hints and decomposes components; download it as TTF to keep them as they are",

  reservedName:
    "its licence reserves the name “{1}”; before sharing your font, download it under a name without that",
  embedding: "{1} says that it {2}, and your font says the same",

  noSamples: "there are no samples yet; draw a character, or add a file",
  unknownSamples:
    "fewfont knows none of the samples' characters, such as {1}; add samples from one of the character sets",
  unknownCharacters: "these characters cannot be made; draw them, or leave them out: {1}",
  otherScript: "{1} cannot be made from these samples; draw a character of its script",
  lostAlternative:
    "a form that you picked comes from {1}, which this version of fewfont lacks; pick another for that glyph",
  blankGlyphs:
    "these glyphs came out blank, so they are another font's, without your style; draw them yourself: {1}",
  faultyGlyphs: "these glyphs may be broken or filled in; check them, or draw them yourself: {1}",
  badSetting:
    "the {1} must be 1 to {2} characters long, with no tabs, line breaks or other invisible characters",
  manyGlyphs: "a font cannot hold more than 65,535 glyphs; tick fewer character sets",
  manyForFormat:
    "this format cannot hold so many glyphs; download the font as TTF, or tick fewer character sets",
  manyKerned: "the font has too many kerned or accented letters; tick fewer character sets",
  intricateForOtf: "the glyph for {1} is too intricate for OTF; download the font as TTF",

  stalePage: "this page is from another version of fewfont; reload it",
  badData: "fewfont's own data is damaged; reload this page, or install fewfont again",
};
