fewfont_package(freetype2)
fewfont_package(libwoff2dec)
fewfont_library(text geometry PkgConfig::freetype2 PkgConfig::libwoff2dec pugixml::pugixml)
