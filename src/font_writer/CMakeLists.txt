fewfont_package(libwoff2enc)
fewfont_package(zlib)
fewfont_library(geometry text harfbuzz::harfbuzz pugixml::pugixml PkgConfig::libwoff2enc
                PkgConfig::zlib)
