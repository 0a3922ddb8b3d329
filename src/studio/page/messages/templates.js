// The core's messages, as its sources have them. Those in one list share a translation, and the
// first that matches wins. Each {kind} stands for a value: see `kinds` in matching.js.

export const templates = {
  // Parts of other messages.
  page: ["{file}, page {number}"],
  more: ["{} and {number} more"],
  learnedFont: ["a font that the model learned from"],
  familyName: ["family name"],
  copyrightNotice: ["copyright notice"],
  designerName: ["designer's name"],

  // Files.
  emptyFile: ["the file is empty"],
  largeFile: [
    "larger than the limit of {number} MiB",
    "larger than the limit of {number} MiB for an SVG",
  ],
  manyFiles: [
    "more than the limit of {number} files",
    "more than the limit of {number} sample files",
  ],
  noFile: ["no file was sent", "the upload is cut off", "cannot be read to its end"],
  lostFile: ["no such file or folder", "it is missing", "No such file or directory"],
  sameName: ["another file has that name"],
  badName: ["its name cannot be read; rename it", "a file has no usable name"],
  badArchive: ["the archive is cut off, damaged or locked with a password"],
  largeArchive: ["unpacks to more than the limit of {number} MiB"],
  innerArchive: ["unzip it, and give the files inside"],
  emptyFolder: ["the folder holds no font and no pictures"],
  badStrings: ["the text is not {word}; save it as UTF-8"],
  badCatalogue: ["the gettext catalogue is cut off or damaged"],
  noStrings: ["the folder holds no text and no strings"],
  badText: ["the text is not {word}"],

  // Pictures.
  notPicture: ["not a PNG, JPEG, HEIC, WebP, TIFF, BMP, PDF or SVG picture"],
  badPicture: ["the picture is cut off or damaged"],
  oddPicture: [
    "the BMP is compressed or damaged; save it as PNG",
    "the picture's colour format cannot be read",
    "the TIFF's colour format or compression cannot be read; save it as PNG",
  ],
  noHeic: ["this browser cannot read HEIC; export the photo as JPEG, or open this page in Safari"],
  noTiff: ["this browser cannot read TIFF; save it as PNG or PDF"],
  largePicture: ["larger than the limit of {number} megapixels"],
  narrowPicture: ["the picture is too narrow to hold a character"],
  noInk: ["the picture has no ink"],
  noise: ["the picture shows noise or a pattern, and no single character"],
  noPdfReader: [
    "reading a PDF needs the program pdftoppm; install Poppler (poppler-utils), or save the page as a picture",
  ],
  badPdf: ["the PDF is cut off, damaged or locked with a password", "the PDF is damaged"],
  manyPages: [
    "the PDF has more than the limit of {number} pages",
    "the TIFF has more than the limit of {number} pages",
  ],
  badSvg: [
    "the SVG is cut off or damaged, or is another kind of XML",
    "the SVG is cut off or damaged: {skip}",
  ],
  intricateSvg: [
    "the SVG is too intricate to draw",
    "the SVG nests deeper than the limit of {skip} levels",
    "the SVG has more than the limit of {skip} elements, copies included",
    "the SVG has more than the limit of {skip} elements that may be masked; flatten it",
    "the SVG has more than the limit of {skip} of path data; simplify it",
  ],
  unnamed: [
    "the name does not say which character this is; name it like A.png, A_.png, uni0041.png or U+0041.png",
    "the name does not say which character this is; {skip}. Of pages, at most {skip} are read at once",
    "this looks like a page of writing, and what it says is not given",
  ],
  svgAsPage: ["an SVG holds one character, and is not read as a page"],
  pagesAsCharacter: ["a file named for a character must have one page"],
  sameCharacter: ["shows {character}, and so does {}; keep one of them"],
  sameLabel: ["another picture has that label"],
  smallPictures: [
    "the characters are only about {number} pixels large, so their shapes are rough; pictures of 60 pixels or more give a better font",
  ],
  resized: ["the pictures show every character equally large, so each was given its usual size"],
  strays: ["these files are not named for a character, and were passed over: {list}"],

  // Pages of writing, and templates.
  blankPages: ["every page is blank"],
  muchInk: [
    "the picture has far more pieces of ink than a page of writing; crop it to the characters, or take it in better light",
  ],
  wrongCount: ["found {number} character{skip} on the page, but the text has {number}"],
  wrongText: ['characters {number} to {number} on the page do not look like "{word}"'],
  pageTextLength: ["what a page says must be 1 to {number} characters"],
  unusedTexts: ["{number} of the texts went unused: each page takes one, and a template none"],
  heading: ["the first row is set close, and was passed over as a heading"],
  doubts: ["these look unlike their characters; check them in the font: {word}"],
  cutCharacters: [
    "these characters run over their boxes and are cut there: {word}",
    "{character} runs over its box and is cut there",
  ],
  emptyBoxes: ["these boxes are empty: {word}"],
  hiddenBoxes: ["these boxes are hidden or blurred, and were not read: {word}"],
  emptyTemplate: ["nothing is written in the template's boxes"],
  badTemplate: [
    "the template cannot be read; photograph it flat and sharp, with all four corner squares and both patterned bands in view",
    "the template's code is damaged",
  ],
  otherTemplate: ["the template is from another version of fewfont"],
  fullTemplate: [
    "these {number} characters do not fit on one template, which holds at most {number}; divide them among several",
  ],
  noTemplate: [
    "there is no template for {skip}",
    "the content library has no glyph for {skip} to label its box with; leave it out",
    "the text has no character to write",
    "the PDF cannot be made",
  ],

  // Projects.
  badLabel: ["a label must be one visible character"],
  longText: ["the text is too long"],
  textLimit: ["the text is longer than the limit of {number} characters"],
  manyDrawings: ["a project holds at most {number} drawings"],
  manyPoints: ["a drawing must have 1 to {skip} points"],
  badStroke: [
    "a stroke has no points",
    "a stroke leaves the drawing area",
    "a stroke's width is out of range",
  ],
  badValue: [
    "the pen must be {skip} to {skip} units wide",
    "a character can have 1 to {skip} forms",
    "the {skip} must be from {skip} to {skip}, not {skip}",
    "there is no character set named {skip}",
    "the language must be a tag such as ja, ko, zh-Hans or zh-TW",
    "a change is of an unknown kind",
  ],
  badProject: ["not a usable studio project: {cause}"],
  damaged: ["it is cut off or damaged"],
  notProject: ["it has no project.json"],
  laterVersion: ["a later version of fewfont wrote it"],
  goneProject: ["this font has been deleted", "this studio does not have that font"],
  otherStudio: ["another studio has this project open; use that one, or give --project"],

  // Fonts and UFOs as samples.
  notFont: ["not a TrueType, OpenType, WOFF or WOFF2 font"],
  otherSource: ["of font sources only a UFO is read; export this one as a UFO, TTF or OTF"],
  otherFont: ["this font format is not read; convert it to TTF or OTF"],
  badFont: [
    "the font is cut off or damaged",
    "a table of the font is cut off or damaged",
    "glyph {skip} is damaged",
  ],
  badGlyph: ["the glyph for {character} is damaged"],
  bitmapFont: ["the font has only bitmaps, plain or coloured, and no outlines"],
  noUnicode: ["the font maps no Unicode characters"],
  blankFont: ["no character of the font has ink"],
  largeFont: [
    "maps more than the limit of {skip} characters",
    "has more than the limit of 30 million points",
    "more than the limit of 65,535 glyphs",
    "more than the limit of 30,000 points a glyph, or 30 million in all",
  ],
  collection: ["of its {number} fonts, only the first is used: {}"],
  fontAlone: [
    "a font must be the only sample file",
    "a text of what it says is for a page of writing, and this is a font",
  ],
  laterFont: ["not used, since a later font covers it"],
  noUfo: ["the archive holds no UFO"],
  partUfo: ["the UFO lacks this file"],
  badUfo: [
    "the XML is cut off or damaged: {skip}",
    "{skip} is out of range",
    "its component {skip} is not in the font",
    "its components contain themselves",
    "unitsPerEm must be from 16 to 16384",
  ],

  // Extending a font.
  builtAnew: ["{cause}; a new font is built from its glyphs"],
  symbolFont: ["a symbol font cannot be extended"],
  cff2Font: ["a variable font with CFF2 outlines cannot be extended"],
  colourFont: ["a colour font cannot be extended, since the new glyphs would have no colours"],
  graphiteFont: [
    "a font shaped only by Graphite cannot be extended, since new glyphs break its rules",
  ],
  oddFont: [
    "the font has one of CFF's expert character sets",
    "the font's name table has no room for more notices",
  ],
  variableAsOtf: ["a variable font would stop varying as an .otf, so write a .ttf or a .woff2"],
  matrixFont: ["the font slants or stretches its outlines by a matrix; write a .ttf"],
  fullFont: [
    "a font cannot hold more than 65,535 glyphs, and this has {number} and needs {number} more",
  ],
  nothingToAdd: ["it already has every character asked for"],
  signature: ["its digital signature is dropped"],
  graphiteDropped: [
    "its Graphite rules are dropped, since they reserve the numbers that the new glyphs take; its OpenType features stay",
  ],
  tallerLine: [
    "some new glyphs cannot fit its line, so that grows by {number}% on Windows to keep them from being clipped",
  ],
  flattened: ["these new glyphs are flattened to fit the font's line: {list}"],
  toTrueType: [
    "its cubic outlines are converted to TrueType's, which drops their hints and moves curves by up to a unit or two; an .otf output keeps them as they are",
  ],
  toCff: [
    "its TrueType outlines are converted to CFF, which drops their hints and draws components in; a .ttf output keeps them as they are",
  ],
  unvarying: ["the new glyphs match its default instance, and do not vary with its axes"],
  notPositioned: [
    "its kerning or mark tables are damaged or full, so they stay as they are, and the new glyphs are not kerned and carry no marks",
  ],
  fallbackName: ["its fallback font needs another family name"],
  fallbackLicence: [
    "it stays unchanged, but the fallback font imitates its glyphs and repeats parts of their outlines; check that its licence allows that",
  ],

  // Licences.
  notOfl: [
    "the new glyphs derive from OFL fonts, and {font} is not known to be under the OFL. The OFL lets you use the result yourself, and share it only if all of it is put under the OFL, which takes the owner's consent: {word}",
  ],
  reservedName: [
    'its licence reserves the name "{}"; before sharing the result, give it a family name without that',
  ],
  embedding: ["{font} says in its fsType that it {reason}, and so does the result"],
  restricted: ["may not be changed, embedded or passed on without its owner's leave"],
  previewAndPrint: ["may be embedded only for viewing and printing"],
  editable: ["may be embedded, but not installed from a document"],
  bitmapsOnly: ["may be embedded only as bitmaps"],
  wholeOnly: ["may be embedded only whole"],

  // Making the font.
  noSamples: ["there are no samples"],
  blankSample: ["the sample for {character} has no ink"],
  twoSamples: ["there are two samples for {character}"],
  unknownSamples: ["{skip} has none of the samples' characters, such as {character}"],
  unknownCharacters: ["{skip} has no glyph to start from for {list}; leave {skip} out"],
  otherScript: ["no content font has both {character} and one of the samples' characters"],
  joining: [
    "{character} joins its neighbours, as Arabic letters do, and the model draws only letters that stand apart; leave that script out",
  ],
  leftOut: [
    "these letters are left out, since they join their neighbours: {list}",
    "these characters are left out, since no content font has them: {list}",
  ],
  noCharacter: ["the font has no {character}"],
  lostAlternative: ["the content library has no font named {}"],
  solidGlyphs: [
    "the pattern within the samples' strokes cannot be imitated, so the new glyphs are solid",
  ],
  oneForm: ["an extended font or a pixel font has one form of each character"],
  blankGlyphs: [
    "these glyphs came out blank, so they are a content font's, without your style; give them as samples: {list}",
  ],
  faultyGlyphs: [
    "these glyphs may be broken or filled in; check them, or give them as samples: {list}",
  ],
  badSetting: ["the {reason} must be 1 to {number} printable characters, in UTF-8"],
  badLocalName: [
    "the local family name must be 1 to {number} printable characters in Korean, Chinese or Japanese",
  ],
  manyGlyphs: ["a font cannot hold more than 65,535 glyphs"],
  manyForFormat: [
    "an .otf font cannot name more than 64,608 glyphs; write a .ttf",
    "a .ufoz cannot hold so many glyphs; write a .ufo",
  ],
  manyKerned: ["the font has too many kerned or accented letters"],
  intricateForOtf: ["the glyph for {character} is too intricate for an .otf font; write a .ttf"],
  intricateGlyph: ["the glyph for {character} is too large or intricate for a font"],
  noWoff2: ["the font cannot be compressed as WOFF2"],

  // Pixel fonts.
  pixelFont: ["this is a pixel font; it is crisp at {number} pixels, and at multiples of that"],
  tooSmall: [
    "these characters are legible only in a pixel font of {number} pixels or more: {list}",
  ],
  tooSmallLeftOut: [
    "these characters are left out, since they are legible only in a pixel font of {number} pixels or more: {list}",
  ],
  notPixelFont: [
    "BDF and BMFont hold pixel fonts, and these samples are not drawn on a grid of pixels; write a .ttf, .otf or .woff2",
  ],
  unlabelledSheet: ["this looks like a sprite sheet, and what it says is not given"],
  sheetCount: [
    "the text has {number} characters, but no grid of this sprite sheet has as many inked cells, and blank columns part it into {number}",
  ],
  thirdShade: ["the pixels of a third shade, such as a shadow's or a grid's, are left out"],
  badBitmapFont: ["not a BDF or PCF font, or a damaged one"],
  largeBitmapGlyph: ["only glyphs of one shade and up to {number} pixels a side are read"],

  // Storage, and the studio itself. Those with a capital are the operating system's.
  cannotRead: ["cannot be read: {reason}", "cannot be opened: {reason}"],
  cannotWrite: ["cannot be written: {reason}", "cannot be used as a folder: {reason}"],
  diskFull: ["No space left on device", "Disk quota exceeded"],
  denied: ["Permission denied", "Operation not permitted", "Read-only file system"],
  longName: ["File name too long"],
  noStorage: ["this browser does not let the page store anything; allow site data for it"],
  storageFull: ["this browser has no room left for the page; delete a font or free some space"],
  oldBrowser: [
    "this browser is too old for the studio; use a recent Chrome, Edge, Firefox or Safari",
  ],
  noMemory: ["there is not enough memory"],
  restarted: ["the studio had to start again, perhaps for lack of memory; try again"],
  offline: ["this needs data that is not on this device yet; connect to the internet"],
  changedSite: ["the site has changed; reload this page"],
  stalePage: ["there is no such action", "there is no such edit"],
  badData: [
    "the packed glyphs are cut off or damaged",
    "the file is damaged: its checksum does not match its contents",
  ],
  notRunning: ["the studio is not running; start it again with: fewfont studio"],
};

/** @typedef {keyof typeof templates} Topic */
