# rattler-build build --recipe packaging/conda --channel conda-forge --output-dir build/conda
recipe:
  name: fewfont
  version: 0.2.0

source:
  path: ../..

outputs:
  - package:
      name: fewfont
    build:
      script:
        - >-
          cmake -S . -B conda-build -G Ninja -DCMAKE_BUILD_TYPE=Release
          -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$PREFIX" -DFEWFONT_BUNDLE=OFF
        - cmake --build conda-build --parallel "$CPU_COUNT"
        - cmake --install conda-build
    requirements:
      build:
        - gcc_linux-64 16.*
        - gxx_linux-64 16.*
        - sysroot_linux-64 2.28.*
        - cmake >=4.4
        - ninja
        - pkg-config
      host:
        - cairo
        - cli11
        - cpp-httplib 0.43.*
        - expat
        - freetype
        - glib
        - leptonica
        - libexif
        - libharu
        - libheif 1.19.* lgpl_*
        - libhwy
        - libjpeg-turbo
        - libpng
        - librsvg
        - libtiff
        - libutf8proc
        - libxml2-devel
        - minizip 4.0.*
        - nlohmann_json
        - plutovg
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

  - package:
      name: fewfont-trainer
    build:
      script:
        - >-
          cmake -S . -B conda-build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$PREFIX"
          -DFEWFONT_TRAINER_ONLY=ON -DFEWFONT_LIBTORCH="$PREFIX"
        - cmake --build conda-build --parallel "$CPU_COUNT" --target trainer
        - install -D conda-build/lib/fewfont/trainer.so "$PREFIX/lib/fewfont/trainer.so"
    requirements:
      build:
        - gcc_linux-64 16.*
        - gxx_linux-64 16.*
        - sysroot_linux-64 2.28.*
        - cmake >=4.4
        - ninja
        - pkg-config
      host:
        - libhwy
        - libtorch 2.14.* cpu_mkl*
        - libutf8proc
        - nlohmann_json
      run:
        - ${{ pin_subpackage("fewfont", exact=True) }}
    tests:
      - files:
          source: [examples/latin/, tests/fixtures/version-1/paper.safetensors]
        script:
          - fewfont generate examples/latin --model tests/fixtures/version-1/paper.safetensors -o hand.ttf

about:
  summary: Makes a complete Latin, Korean or Chinese font from a few glyphs
  license: Apache-2.0 AND OFL-1.1
  license_file: [LICENSE, NOTICE.md, licenses/]
