name: fewfont
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler=2.0.0
  - cmake=4.4.4
  - ninja=1.13.2
  - pkg-config=0.29.2
  - libtorch=2.14.1=cpu_mkl*
  - libhwy=1.4.0
  - freetype=2.14.3
  - harfbuzz=14.6.0
  - leptonica=1.87.0
  - libpng=1.6.59
  - libexif=0.6.26
  - libheif=1.19.7=lgpl_*
  - cairo=1.18.6
  - librsvg=2.62.4
  # The headers and pkg-config files that those two ask for.
  - glib=2.90.0
  - libxml2-devel=2.15.4
  - xorg-xorgproto=2025.1
  - woff2=1.0.2
  - icu=78.3
  - zlib=1.3.2
  - expat=2.8.5
  - pugixml=1.15
  - cpp-httplib=0.43.2
  - cli11=2.7.2
  - nlohmann_json=3.12.0
  - gtest=1.18.0
