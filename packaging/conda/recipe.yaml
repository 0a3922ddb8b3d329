# rattler-build build --recipe packaging/conda --channel conda-forge --output-dir build/conda
package:
  name: fewfont
  version: 0.1.0

source:
  path: ../..

build:
  script:
    - >-
      cmake -S . -B conda-build -G Ninja -DCMAKE_BUILD_TYPE=Release
      -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$PREFIX"
      -DBUILD_TESTING=OFF -DFEWFONT_BUNDLE=OFF
    - cmake --build conda-build --parallel "$CPU_COUNT" --target fewfont api
    - cmake --install conda-build

requirements:
  build:
    - gxx_linux-64 15.*
    - sysroot_linux-64 2.28.*
    - cmake >=3.25
    - ninja
    - pkg-config
  host:
    - libtorch 2.14.* cpu_mkl*
    - cairo
    - cli11
    - cpp-httplib 0.43.*
    - expat
    - freetype
    - glib
    - harfbuzz
    - icu
    - leptonica
    - libpng
    - libexif
    - libheif 1.19.* lgpl_*
    - libhwy
    - librsvg
    - libxml2-devel
    - nlohmann_json
    - pugixml
    - woff2
    - xorg-xorgproto
    - zlib
  run:
    # The other builds of libheif link GPL code.
    - libheif * lgpl_*
  ignore_run_exports:
    from_package: [cli11, cpp-httplib, expat, libxml2-devel]

tests:
  - files:
      source: [examples/latin/]
    script:
      - fewfont generate examples/latin -o hand.ttf
      - test -s hand.ttf

about:
  summary: Makes a complete Latin, Korean or Chinese font from a few glyphs
  license: Apache-2.0 AND OFL-1.1
  license_file: [LICENSE, NOTICE.md, licenses/]
