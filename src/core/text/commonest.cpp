#include "core/text/commonest.h"

#include <algorithm>

#include "core/text/charsets.h"

namespace fewfont {
namespace {

// Model-listed, not counted in a corpus.
constexpr std::u32string_view kCommonest =
    U"이다는에을의가하고지한은로서기사어도리자를나시아대인수들그정있일적해부게것으보라만전구과상주"
    U"니내었우제요면장성스소여문국생거없무동원경마화신중비위러개모공했계조오와연간되학실미세할유드"
    U"용선려방관물각까회안말데치음트저야년행진않던르체명산단분결습터며발때바된당영통감금등래심알았"
    U"겠히속같두력식살운재업점교민작법많날네더또람랑좋잘너난봐줘죠군녕합입님집밥늘께엄빠친못왜뭐싶"
    U"럼런렇든번처차후남달길눈손름울올온열예외임잠잖져절종준증직질참책천초최추출카크타테파편표품프"
    U"피함항현형호확활힘갈강건걸근글급김꼭끝노놀누느능답돌될됩듯디따떠란레록료루른림매머먹메목몇몰"
    U"반받배버별본불빨새색설순술슬쓰씨악애약양언얼였왔워월응밖꿈봄침녁웃맛앞뒤갔났냐셨써찾큰복똑쑥"
    U"콩펑"
    // Simplified Chinese, and then what is often doubled in it.
    U"的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过"
    U"发后作里用道行所然家种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心她本"
    U"前开但因只从想实日军者意无力它与长把机十民第公此已工使情明性知全三又关点正业外将两高间由问很"
    U"最重并物手应战向头文体政美相见被利什二等产或新己制身果加西月话合回特代内信表化老给世位次度门"
    U"任常先海通教儿原东声提立及比员解水名真论处走义各入几口认条平系气题活更别打女变四神总何电数安"
    U"少报才结反受目太量再感建务做接必场件计管期市直资命山金指许区保至形社便空决治展马科司五基眼书"
    U"非则听白却界达光放强即像难且思王完设式色路记南品住告类求据程北边该交万取格望觉领共确传师清今"
    U"切让带笑爱吃呢吧吗啊快找请花风车字写"
    U"妈爸哥姐弟妹爷奶宝谢慢渐刚轻静悄哈呵嘿星试往深纷偏默紧远早满稍叔娃"
    // What Traditional Chinese adds to those, and then Japanese.
    U"這個們來為國說時會對於著過發後裡裏種經麼學現當沒動還進樣開從實軍無與長機關點業將兩間問並應戰"
    U"頭體見產話內給門兒東聲員論處義幾認條氣題別變總電數報結務場計資許區決馬書則聽卻達強難設記類據"
    U"邊該萬覺領確傳師讓帶愛嗎請風車寫媽爺寶謝漸剛輕靜試紛緊遠滿"
    U"私気円実対発関戦経駅様読帰売買図楽歳彼僕毎週曜朝昼夜午半百千六七八九火木土校田川村町店食飲仕"
    U"続持";

}  // namespace

bool is_among_commonest(char32_t character) {
  static const std::u32string rising = distinct(std::u32string(kCommonest));
  return std::ranges::binary_search(rising, character);
}

}  // namespace fewfont
