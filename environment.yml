name: fewfont
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gcc=16.2.0
  - gxx=16.2.0
  - cmake=4.4.4
  - ninja=1.13.2
  - pkg-config=0.29.2
  # What every platform needs. cmake/sources.tsv pins the same libraries as sources.
  - libhwy=1.4.0
  - libutf8proc=2.11.3
  - nlohmann_json=3.12.0
  - freetype=2.14.3
  - woff2=1.0.2
  - pugixml=1.15
  - zlib=1.3.2
  - minizip=4.0.10 # later builds overwrite the files of gtest
  - libharu=2.4.6
  # Pictures in and out, behind src/platform.
  - leptonica=1.87.0
  - libpng=1.6.59
  - libjpeg-turbo=3.2.0
  - libtiff=4.7.2
  - libexif=0.6.26
  - libheif=1.19.7=lgpl_*
  - librsvg=2.62.4
  - plutovg=1.3.2
  # The headers and pkg-config files that librsvg asks for.
  - cairo=1.18.6
  - expat=2.8.5
  - glib=2.90.0
  - libxml2-devel=2.15.4
  - xorg-xorgproto=2025.1
  # The command line and the studio's server.
  - cli11=2.7.2
  - cpp-httplib=0.43.2
  # The tests, and the demo's specimens.
  - gtest=1.18.0
  - harfbuzz=14.6.0
