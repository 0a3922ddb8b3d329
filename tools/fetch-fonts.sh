#!/usr/bin/env bash
# Gathers OFL, Apache and public-domain fonts from Debian's and npm's packages (about 850 MB to download):
#   data/fonts/library    the candidates for the content library
#   data/fonts/train      Han faces, and more Korean ones, to train on
#   data/fonts/validation Han faces to judge by
#   data/fonts/hands      school hands and scripts, for the segmenter
# Needs apt-get, npm, and hb-subset from .env.
set -euo pipefail
cd "$(dirname "$0")/.."
packages=$PWD/data/packages
fonts=$PWD/data/fonts
library=$fonts/library/OFL-1.1
rm -rf "$fonts"
mkdir -p "$packages" "$library/kana" "$fonts"/{train,validation,hands/train,library/stated}

# Unpacks a Debian package's fonts once.
debian() {
  [ -d "$packages/$1" ] && return
  (cd "$packages" && apt-get download "$1")
  mkdir -p "$packages/$1.part"
  dpkg-deb --fsys-tarfile "$packages/$1"_*.deb | tar -x -C "$packages/$1.part" --wildcards '*.[ot]t[fc]'
  mv "$packages/$1.part" "$packages/$1"
}

# from_debian FOLDER PACKAGE NAME...
from_debian() {
  debian "$2"
  for name in "${@:3}"; do cp "$(find "$packages/$2" -name "$name.ttf")" "$1"; done
}

# from_npm FOLDER SUBSETS PACKAGE[:WEIGHT]...
from_npm() {
  for entry in "${@:3}"; do
    local name=${entry%:*} weight=400
    [[ $entry == *:* ]] && weight=${entry#*:}
    if [ ! -d "$packages/$name" ]; then
      local archive
      archive=$(cd "$packages" && npm pack --silent "@fontsource/$name@5")
      mkdir -p "$packages/$name.part"
      tar -xzf "$packages/$archive" -C "$packages/$name.part" --strip-components 1
      mv "$packages/$name.part" "$packages/$name"
    fi
    local folder=$1
    if [ "$folder" = "$library" ] && grep -q '"license": "Apache' "$packages/$name/package.json"; then
      folder=$fonts/library/Apache-2.0
      mkdir -p "$folder"
    fi
    for subset in $2; do
      local file=$packages/$name/files/$name-$subset-$weight-normal.woff2
      if [ -f "$file" ]; then cp "$file" "$folder"; fi
    done
  done
}

# from_noto FOLDER UNICODES REGION NAME...: that region's face of each collection.
from_noto() {
  debian fonts-noto-cjk
  debian fonts-noto-cjk-extra
  local -A index=([JP]=0 [KR]=1 [SC]=2 [TC]=3)
  for name in "${@:4}"; do
    .env/bin/hb-subset "$(find "$packages"/fonts-noto-cjk* -name "$name.ttc")" --unicodes="$2" \
      --face-index="${index[$3]}" --name-IDs='*' --layout-features= --output-file="$1/$name-$3.otf"
  done
}

debian texlive-fonts-extra
find "$packages/texlive-fonts-extra" -name '*.[ot]tf' -exec cp -lf -t "$fonts/library/stated" {} +
from_npm "$library" 'latin latin-ext vietnamese cyrillic cyrillic-ext greek' abril-fatface \
  alfa-slab-one amatic-sc \
  amatic-sc:700 architects-daughter bad-script bangers bebas-neue comic-neue:300 comic-neue:700 \
  courgette covered-by-your-grace dancing-script fredoka:500 gloria-hallelujah gochi-hand \
  great-vibes handlee homemade-apple indie-flower just-another-hand kalam:300 kalam:700 \
  kaushan-script lilita-one luckiest-guy marck-script neucha orbitron:500 pacifico pangolin \
  patrick-hand permanent-marker reenie-beanie righteous rock-salt sacramento satisfy schoolbell \
  shadows-into-light short-stack sue-ellen-francisco unifrakturmaguntia waiting-for-the-sunrise \
  walter-turncoat

from_debian "$library" fonts-nanum NanumMyeongjo NanumSquareRoundB
from_debian "$library" fonts-nanum-extra NanumPen NanumBrush NanumBarunpenR
from_debian "$library" fonts-woowa-bm BMJUA_ttf BMDOHYEON_ttf BMYEONSUNG_ttf BMKIRANGHAERANG-TTF \
  BMHANNAAir_ttf
from_npm "$library" 'korean latin' gaegu poor-story gamja-flower hi-melody dongle east-sea-dokdo \
  gowun-dodum cute-font sunflower:500
for region in SC TC JP KR; do
  from_noto "$library" 0-FFFF,20B9F "$region" NotoSansCJK-Regular NotoSerifCJK-Regular
done
from_npm "$library" 'chinese-simplified latin' ma-shan-zheng long-cang
from_npm "$library" 'japanese latin' yomogi
from_npm "$library/kana" 'japanese latin' zen-maru-gothic:500 zen-kaku-gothic-new:700 line-seed-jp \
  shippori-mincho:800 zen-old-mincho kiwi-maru:300 hachi-maru-pop yuji-syuku dela-gothic-one \
  potta-one mochiy-pop-one
from_debian "$library/kana" fonts-yozvox-yozfont-standard-kana YOzRS_

from_npm "$fonts/train" korean gamja-flower hi-melody dongle:300 dongle:700 gowun-batang \
  gowun-batang:700 gowun-dodum stylish bagel-fat-one gasoek-one moirai-one diphylleia \
  grandiflora-one hahmlet:200 hahmlet:500 hahmlet:900 orbit
from_noto "$fonts/train" 0-9FFF SC NotoSansCJK-{Thin,Regular,Black} NotoSerifCJK-{ExtraLight,Medium,Black}
from_npm "$fonts/train" 'chinese-simplified japanese' ma-shan-zheng long-cang liu-jian-mao-cao \
  zcool-qingke-huangyou zcool-xiaowei hachi-maru-pop yomogi zen-maru-gothic:300 zen-maru-gothic:500 \
  zen-maru-gothic:900 yuji-syuku kiwi-maru:300 kiwi-maru:500 dela-gothic-one potta-one \
  mochiy-pop-one shippori-mincho shippori-mincho:800 zen-antique stick hina-mincho yuji-boku \
  yuji-mai rampart-one train-one line-seed-jp:100 line-seed-jp line-seed-jp:800 \
  shippori-antique sawarabi-mincho zen-old-mincho zen-old-mincho:900 zen-antique-soft \
  zen-kaku-gothic-new:300 zen-kaku-gothic-new:700
from_npm "$fonts/train" chinese-traditional chiron-goround-tc:200 chiron-goround-tc:600 \
  chiron-goround-tc:900 cactus-classical-serif uoqmunthenkhung
from_debian "$fonts/train" fonts-yozvox-yozfont-standard-kana YOzRS_ YOzBS_
from_debian "$fonts/train" fonts-motoya-l-cedar MTLc3m
from_debian "$fonts/train" fonts-hanazono HanaMinA
from_debian "$fonts/train" fonts-kouzan-mouhitsu kouzan-mouhitsu kouzan-mouhitsu-gyosho
from_debian "$fonts/train" fonts-aoyagi-kouzan-t AoyagiKouzanT
from_debian "$fonts/train" fonts-aoyagi-soseki aoyagi-soseki
from_npm "$fonts/hands/train" latin \
  playwrite-{ar,at,au-qld,au-vic,be-wal,br,ca,cl,co,cu,cz,de-sas,dk-loopet} \
  playwrite-{es,es-deco,fr-moderne,fr-trad,hr,hu,id,ie,in,is,it-trad,mx,ng-modern} \
  playwrite-{nl,no,pe,pl,pt,ro,sk,tz,us-trad,vn,za} allison babylonica beth-ellen birthstone \
  birthstone-bounce bonheur-royale borel caramel carattere comforter corinthia edu-nsw-act-cursive \
  edu-qld-beginner edu-tas-beginner edu-vic-wa-nt-beginner ephesis estonia fuggles fuzzy-bubbles \
  grape-nuts gwendolyn hurricane imperial-script ingrid-darling inspiration island-moments \
  licorice mansalva mea-culpa meow-script moon-dance ms-madi my-soul mynerve oooh-baby \
  passions-conflict playpen-sans puppies-play qwitcher-grypen sassy-frass send-flowers square-peg \
  style-script the-nautigal twinkle-star updock vujahday-script waterfall whisper windsong
from_npm "$fonts/validation" japanese zen-kurenaido kaisei-opti:700 kosugi-maru

# The licences that these fonts' packages state, and their names do not.
tr ' ' '\t' >"$fonts/fonts.tsv" <<'TABLE'
file family licence
train/AoyagiKouzanT.ttf aoyagikouzan public-domain
train/aoyagi-soseki.ttf aoyagisoseki public-domain
train/kouzan-mouhitsu.ttf kouzan public-domain
train/kouzan-mouhitsu-gyosho.ttf kouzan public-domain
train/chiron-goround-tc-chinese-traditional-200-normal.woff2 chirongoround OFL-1.1
train/chiron-goround-tc-chinese-traditional-600-normal.woff2 chirongoround OFL-1.1
train/chiron-goround-tc-chinese-traditional-900-normal.woff2 chirongoround OFL-1.1
train/HanaMinA.ttf hanamin OFL-1.1
train/MTLc3m.ttf motoyalcedar Apache-2.0
train/YOzBS_.ttf yozfont OFL-1.1
train/YOzRS_.ttf yozfont OFL-1.1
TABLE
