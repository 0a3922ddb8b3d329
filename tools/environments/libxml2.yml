# The libxml2 that librsvg gets in .env would load 36 MB of ICU. This build has none, and takes its
# place. It cannot be asked for there, since it rules out the ICU that Cairo's package depends on.
name: fewfont-libxml2
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libxml2-16=2.15.4=hbdfff7e_*
