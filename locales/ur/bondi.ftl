### Model-translated from locales/en. It has not been checked by a native speaker.

# Glossary
#   card پتّا · deck گڈی · suit رنگ · spades حکم · hearts پان · diamonds اینٹ · clubs چڑیا
#   ace یکّا · king بادشاہ · queen بیگم · high بڑا · low چھوٹا · trump ترپ · waste ردی
#   trick ہاتھ · hand پتّے (never ہاتھ) · clean صاف · turn باری · move چال
#   play چلنا · lead پہل کرنا · follow وہی رنگ چلنا · cut کاٹ · thulla ٹھلا · pick up اٹھانا
#   out جان چھوٹنا (آؤٹ would sound like losing) · deal بانٹنا · draw کھینچنا · duel دوبدو مقابلہ
#   round راؤنڈ · match میچ · loss ہار · penalty جرمانہ · handicap سزا کے پتّے · hint مشورہ
#   table ٹیبل · seat سیٹ · host میزبان · away غیر حاضر · rating ریٹنگ · par اوسط

list-separator = {"، "}
suit = { $suit ->
    [S] ♠ حکم
    [H] ♥ پان
    [D] ♦ اینٹ
   *[C] ♣ چڑیا
}
seat-name = سیٹ { $seat }
seat-held-once = { $name } (راؤنڈ { $round })
seat-held = { $name } (راؤنڈ { $first } تا { $last })
seat-given-up = { $name } (پہلے چلے گئے)
erased-name = سابق کھلاڑی
unnamed-player = بے نام کھلاڑی
name-you = آپ
name-me = میں
computer-name = { $number ->
    [1] آم
    [2] امرود
    [3] لیچی
    [4] پپیتا
    [5] جامن
    [6] چیکو
    [7] فالسہ
    [8] املی
    [9] کینو
    [10] تربوز
    [11] انجیر
    [12] کھجور
   *[13] آلوچہ
}

play = { $name } { $card }
play-drawn = { $name } نے { $card } کھینچا
trick-clean = صاف، پہل { $leader } کی
trick-clean-you = صاف، پہل آپ کی
trick-clean-last = صاف
cut-word = { $preset ->
   *[bondi] بونڈی!
    [getaway] ٹھلا!
    [donkey] کاٹ!
}
trick-cut = 💥 { $word } { $name } نے { $count } پتّے اٹھائے
trick-cut-you = 💥 { $word } آپ نے { $count } پتّے اٹھائے
trick-cut-run = { $cut }، لگاتار { $times } بار
trick-trump = 🎺 اب ترپ { $suit } ہے
trick-out-you = ✅ آپ کی جان چھوٹی
take-by-you = 🤝 آپ نے { $from } کے پتّے لے لیے ({ $count }) · ✅ { $from } کی جان چھوٹی
take-from-you = 🤝 { $taker } نے آپ کے پتّے لے لیے · ✅ آپ کی جان چھوٹی
trick-out = ✅ { $names } کی جان چھوٹی
take = 🤝 { $taker } نے { $from } کے پتّے لے لیے ({ $count ->
    [one] { $count } پتّا
   *[other] { $count } پتّے
}) · ✅ { $from } کی جان چھوٹی

timed-out = ⏱️ { $name } کا وقت ختم ہو گیا، اس لیے ان کی طرف سے { $card } چل دیا گیا۔
timed-out-you = ⏱️ آپ کا وقت ختم ہو گیا، اس لیے آپ کی طرف سے { $card } چل دیا گیا۔
helped = 🌱 { $name } کو مشورے ملیں گے اور وقت کی قید نہیں ہو گی۔ ان کی ریٹنگ نہیں بڑھے گی۔
helped-you = 🌱 آپ کو مشورے ملیں گے اور وقت کی قید نہیں ہو گی۔ آپ کی ریٹنگ نہیں بڑھے گی۔
undone = چال واپس لے لی گئی۔ اس راؤنڈ سے ریٹنگ نہیں بڑھے گی۔
presence-back-you = 👋 واپسی مبارک۔
presence-away-you = 💤 آپ کو غیر حاضر سمجھا گیا ہے۔
presence-back = 👋 { $name } کی واپسی ہو گئی۔
presence-idle = 💤 { $name } غیر حاضر ہیں۔
presence-covered = 💤 { $name } غیر حاضر ہیں۔ ان کے کوئی بٹن دبانے تک کمپیوٹر سیٹ سنبھالے گا۔
presence-left = 🚪 { $name } نے کھیل چھوڑ دیا۔ ان کی جگہ کمپیوٹر کھیلے گا۔
kicked = 🚪 { $name } کو کھیل سے نکال دیا گیا۔ ان کی جگہ کمپیوٹر کھیلے گا۔
removal-decided = ✋ یہ راؤنڈ ختم ہوتے ہی { $name } نکال دیے جائیں گے۔ تب تک ہر باری کے لیے زیادہ سے زیادہ ایک منٹ ہے۔
joined = 👋 { $name } اب کھیل میں ہیں۔ انہیں ایک کمپیوٹر کی سیٹ اور اس کا اسکور ملا ہے۔
played-out = ⏩ باقی راؤنڈ کمپیوٹروں نے کھیلا: مزید { $tricks } ہاتھ، اٹھانے کی نوبت { $cuts } بار آئی۔

round = راؤنڈ { $number }
round-of = راؤنڈ { $number } (کل { $rounds })
dealt = 🃏 { $round } کے پتّے بٹ گئے۔ پہل { $leader } کی ہے۔
dealt-you = 🃏 { $round } کے پتّے بٹ گئے۔ پہل آپ کی ہے۔
handicap = سزا کے پتّے: { $name } کو { $cards } ملے ہیں۔
handicap-next = اگلے راؤنڈ میں سزا کے پتّے: { $name } کو { $cards } ملیں گے۔
handicap-you = سزا کے پتّے: آپ کو { $cards } ملے ہیں۔
handicap-next-you = اگلے راؤنڈ میں سزا کے پتّے: آپ کو { $cards } ملیں گے۔
round-over = 🏁 { $round } ختم ہوا۔
loser = { $preset ->
   *[bondi] { $name } ہے بونڈی!
    [getaway] { $name } ہے آخری شکار!
    [donkey] { $name } ہے { $count ->
        [one] { $count } ٹانگ
       *[other] { $count } ٹانگوں
    } والا گدھا!
}
loser-custom = { $name } ہے { $word }!
loser-you = { $preset ->
   *[bondi] اس بار بونڈی آپ ہیں!
    [getaway] آخری شکار آپ ہیں!
    [donkey] اس بار آپ ہیں { $count } ٹانگ والے گدھے!
}
loser-custom-you = اس بار { $word } آپ ہیں!
loser-title = { $preset ->
   *[bondi] بونڈی
    [getaway] آخری شکار
    [donkey] گدھا
}
winner-you = 🏆 آپ نے میچ جیت لیا!
lost-last-trick = سب کے پتّے ایک ساتھ ختم ہوئے، اس لیے ہار آخری ہاتھ کے سب سے بڑے پتّے والے کی ہے۔
lost-drawn-card = ان کا کھینچا ہوا پتّا کٹ گیا، اور اس پر دوبدو مقابلہ فوراً ختم ہو جاتا ہے۔
lost-stalemate = بازی اٹک گئی: لگاتار 100 بار پتّے اٹھائے گئے، اس لیے ہار سب سے زیادہ پتّوں والے کی ہے۔
finishing-order = پوزیشنیں: { $names }
scores-losses = ہار کی گنتی: { $totals }
scores-points = پوائنٹس ({ $target } تک): { $totals }
total-losses = { $count } بار ہار
total-points = { $count ->
    [one] { $count } پوائنٹ
   *[other] { $count } پوائنٹس
}
winners = 🏆 { $names } نے { $count ->
    [one] میچ جیت لیا!
   *[other] مشترکہ طور پر میچ جیت لیا!
}
tie-places = { $winner } اور { $name } { $total } پر برابر ہیں۔ ان کی پوزیشنوں کا مجموعہ { $lower } اور { $higher } ہے، اور کم مجموعہ جیتتا ہے۔
tie-last-round = { $winner } اور { $name } { $total } اور پوزیشنوں پر برابر ہیں، اس لیے فیصلہ آخری راؤنڈ سے ہوا۔
standing = #{ $place } { $name } · { $total }

replay-title = ریکارڈ { $number }: { $title }، { $seats } سیٹیں
replay-hand = { $name }: { $cards }
replay-open-trick = جاری ہاتھ: { $plays }
replay-to-move = کھیل ابھی باقی ہے۔ باری { $name } کی ہے، اور یہ چالیں ممکن ہیں: { $moves }

counts = پتّے: { $counts }
voids = ختم رنگ: { $voids }
would-pick-up = کاٹ ہوئی تو { $card } کی وجہ سے { $name } کو اٹھانا پڑے گا
would-pick-up-you = کاٹ ہوئی تو { $card } کی وجہ سے آپ کو اٹھانا پڑے گا
nobody-picks-up = یہ پہلا ہاتھ کسی کو نہیں اٹھانا پڑے گا۔
no-trump-yet = دوسرے رنگ کا پہلا پتّا ترپ طے کرے گا۔
still-to-play = ابھی ان کی باری باقی ہے: { $names }
your-turn = آپ کی باری۔
task-lead = کسی بھی پتّے سے پہل کریں
task-lead-ace = حکم کے یکّے سے پہل کریں
task-follow = { $suit } کا پتّا چلیں
task-void = آپ کے پاس { $suit } نہیں، کوئی بھی پتّا چلیں
task-set-trump = آپ کے پاس { $suit } نہیں، آپ کا پتّا ترپ طے کرے گا
task-trump = آپ کے پاس { $suit } نہیں، ترپ { $trump } چلنا ہوگا

hint = 💡 { $card } چلیں: { $why }
hint-instead = 💡 { $card } چلیں، { $other } نہیں: { $why }
reason-highest-safe = اس سے یہ ہاتھ نہیں اٹھانا پڑے گا، اس لیے آپ کا چھوٹا { $lower } ضرورت کے وقت کے لیے بچا رہے گا۔
reason-only-card = بس یہی ایک پتّا چل سکتا ہے۔
reason-forced-win = { $better } کے بعد ٹھیک کھیلیں تو آپ کی جان چھوٹ جائے گی، سامنے والا چاہے کچھ بھی چلے۔
reason-best-in-search = یہاں کوئی سیدھا اصول نہیں چلتا، مگر ایسی صورت میں اکثر یہی سب سے اچھا رہتا ہے۔
reason-always = { $effect }۔ { $other } سے ایسا نہیں ہوتا۔
reason-often = { $effect }۔ ایسا 10 میں سے { $often } بار ہوتا ہے، اور { $other } سے { $seldom } بار۔
effect-nobody-follows = { $suit } اور کسی کے پاس نہیں، اس لیے { $worse } لوٹ کر آپ کے پاس آتا ہے
effect-known-void = { $name } کے پاس { $suit } نہیں، اس لیے { $worse } لوٹ کر آپ کے پاس آتا ہے
effect-comes-back = { $worse } کٹ جاتا ہے، اور ہاتھ آپ کو اٹھانا پڑتا ہے
effect-lets-out = { $worse } سے { $name } کی جان چھوٹ جاتی ہے
effect-lets-cut = { $worse } سے { $name } کو کاٹ کر ایک پتّا نکالنے کا موقع ملتا ہے
effect-lead-is-cut = { $worse } ہاتھ جیت لیتا ہے، اس لیے پہل آپ کی ہوتی ہے، اور اگلا ہاتھ آپ کو اٹھانا پڑتا ہے
effect-gives-lead = { $worse } سے پہل { $name } کو ملتی ہے، اور اگلا ہاتھ آپ کو اٹھانا پڑتا ہے
effect-kept-card-picks-up = { $worse } چلنے پر { $better } آپ کے پاس رہ جاتا ہے، اور بعد میں اسی سے آپ کو ہاتھ اٹھانا پڑتا ہے
effect-cannot-duck = { $worse } نکل جانے پر بعد میں اس رنگ کا بڑا پتّا چلنا پڑتا ہے، اور ہاتھ آپ کو اٹھانا پڑتا ہے
effect-arms-player = { $worse } { $name } کے پاس جاتا ہے، اور بعد میں اسی ہاتھ میں آتا ہے جو آپ کو اٹھانا پڑتا ہے
effect-draws-last-card = { $worse } کے بعد { $name } کے پاس وہ رنگ ختم ہو جاتا ہے، اور اگلی بار اس میں آپ کو کاٹ لگتی ہے
effect-cut-later = { $worse } کے بعد آگے چل کر { $suit } میں { $name } کی کاٹ آپ کو لگتی ہے
effect-picks-up-soon = { $worse } کے بعد اگلے تین ہاتھوں میں سے ایک آپ کو اٹھانا پڑتا ہے
effect-must-lead = { $worse } ہاتھ جیت لیتا ہے، اس لیے اگلی پہل آپ کو کرنی پڑتی ہے
effect-makes-pick-up = { $better } کے بعد یہ ہاتھ { $name } کو اٹھانا پڑتا ہے
effect-passes-lead = { $better } کے بعد پہل { $name } کی ہوتی ہے، اور اگلا ہاتھ بھی انہی کو اٹھانا پڑتا ہے
effect-makes-void = { $better } سے آپ کا وہ رنگ جلدی ختم ہوتا ہے، اور بعد میں آپ اسے کاٹتے ہیں
effect-kept-card-ducks = { $better } چلنے سے { $worse } بچا رہتا ہے، اور بعد میں اس سے آپ کسی کے پتّے سے نیچے رہ پاتے ہیں
effect-cuts-soon = { $better } کے بعد اگلے تین ہاتھوں میں سے ایک آپ کاٹ پاتے ہیں
effect-keeps-lead = { $better } کے بعد ہاتھ آپ جیتتے ہیں، اور اگلی پہل آپ چنتے ہیں

review-leading = ہاتھ { $trick }، پہل کرتے وقت
review-following = ہاتھ { $trick }، { $cards } کے بعد
review-take = پتّے لے لینے
review-mistake = { $moment }: { $played } سے آپ کی ہار کا امکان { $risk } فیصد تھا، جبکہ { $better } سے { $lower } فیصد ہوتا۔
review-why = وجہ: { $why }

terminal-you = کھلاڑی
terminal-help = آپ کا نام «کھلاڑی» ہے۔ کوئی پتّا لکھیں، جیسے 10h یا qs؛ یا پھر hint یا rules یا quit لکھیں۔ ایک ہی پتّا چل سکتا ہو تو صرف Enter دبا دیں۔
terminal-hand = آپ کے پتّے: { $cards }
terminal-playable = یہ پتّے چل سکتے ہیں: { $cards }
terminal-take = { $name } کے پتّے لینے کے لیے take لکھیں۔
terminal-pass = پہل والے کو چلنے دینا ہو تو Enter دبائیں۔
terminal-bye = میچ ادھورا رہ گیا۔
terminal-review = ہار جیت کہاں طے ہوئی، یہ دیکھنے کے لیے review لکھیں۔
terminal-no-review = ابھی کوئی راؤنڈ پورا نہیں ہوا۔

## The rules and their menus

cut-name = { $preset ->
   *[bondi] بونڈی
    [getaway] ٹھلا
    [donkey] کاٹ
}
loser-name = { $preset ->
   *[bondi] بونڈی
    [getaway] آخری شکار
    [donkey] گدھا، جس کی اتنی ٹانگیں جتنے پتّے بچے
}
rules-title = { $title } کھیلنے کا طریقہ
rules-aim = اپنے پتّے ختم کریں۔ جس کے پاس آخر تک پتّے رہ جائیں، راؤنڈ کی ہار اسی کی، اور وہی ہے { $loser }۔
rules-follow = جس کی پہل ہو وہ ایک پتّا چلے۔ باقی سب کو وہی رنگ چلنا ہوگا، اگر ان کے پاس ہو۔ یکّا سب سے بڑا ہے۔
rules-clean = سب وہی رنگ چلیں تو ہاتھ صاف ہے اور ردی میں جاتا ہے۔ اگلی پہل سب سے بڑے پتّے والے کی ہوتی ہے۔
rules-cut = وہ رنگ نہ ہو تو کوئی بھی پتّا چلیں: اسے { $cut } کہتے ہیں۔ ہاتھ وہیں ختم، اور پہل کے رنگ کا سب سے بڑا پتّا چلنے والے کو { $penalty } پہل کرنی ہوتی ہے۔
rules-cut-penalty = سارے پتّے اٹھا کر
rules-trump-or-cut = وہ رنگ نہ ہو تو ترپ چلنا ہوگا۔ ترپ بھی نہ ہو تو کوئی بھی پتّا چلیں: اسے { $cut } کہتے ہیں۔ ہاتھ وہیں ختم، اور سب سے بڑا پتّا چلنے والے کو { $penalty } پہل کرنی ہوتی ہے۔
rules-out = ہاتھ ختم ہونے پر آپ کے پاس کوئی پتّا نہ ہو تو آپ کی جان چھوٹ گئی۔
rules-this-table = اس ٹیبل پر
rule-opening-any = جس کے پاس حکم کا یکّا ہو، شروع میں پہل اسی کی ہے، چاہے کسی بھی پتّے سے کرے۔
rule-opening-ace = جس کے پاس حکم کا یکّا ہو، اسے کھیل اسی یکّے سے شروع کرنا ہوگا۔
rule-opening-marked = حکم کے ایک یکّے پر نشان ہے۔ وہ جس کے پاس ہو، اسے کھیل اسی سے شروع کرنا ہوگا۔
rule-direction-clockwise = باری گھڑی کے رخ چلتی ہے۔
rule-direction-anticlockwise = باری گھڑی کے الٹے رخ چلتی ہے۔
rule-two-decks = تاش کی دو گڈیاں ہیں۔ دو ایک جیسے پتّوں میں سے پہلے چلا گیا پتّا بڑا ہے۔
rule-safe-first-trick = پہلا ہاتھ محفوظ ہے: سب پتّا چلتے ہیں، اور کسی کو اٹھانا نہیں پڑتا۔
rule-trump = راؤنڈ میں رنگ سے ہٹ کر جو پہلا پتّا چلا جائے، اگلے ہاتھ سے اسی کا رنگ ترپ ہے۔ پہل کا رنگ نہ ہونے پر ترپ چلیں تو ہاتھ ختم نہیں ہوتا، اور سب سے بڑا ترپ ہی سب سے بڑا پتّا مانا جاتا ہے۔
rule-trump-forced = راؤنڈ میں دوسرے رنگ کا پہلا پتّا اسی وقت اپنے رنگ کو ترپ بنا دیتا ہے۔ ترپ سے ہاتھ ختم نہیں ہوتا: سب سے بڑا ترپ سب سے بڑا پتّا ہے، اور پہل کے رنگ اور ترپ والا ہاتھ کھیل سے باہر ہو جاتا ہے۔
rule-take-leader = دو ہاتھوں کے بیچ، اگر تین یا زیادہ کھلاڑی باقی ہوں، تو پہل والا اگلے کھلاڑی کے سارے پتّے لے سکتا ہے۔ اس کھلاڑی کی جان چھوٹ جاتی ہے۔
rule-take-anyone = دو ہاتھوں کے بیچ، اگر تین یا زیادہ کھلاڑی باقی ہوں، تو کوئی بھی اپنے سے اگلے کھلاڑی کے سارے پتّے لے سکتا ہے۔ اس کھلاڑی کی جان چھوٹ جاتی ہے۔
rule-draw-never = آخری پتّے سے صاف ہاتھ جیتیں تو آپ کی جان چھوٹ گئی۔ لیکن اگر کسی کے پاس بھی پتّے نہ بچیں تو ہار آپ کی ہے۔
rule-draw-duel = جب دو کھلاڑی رہ جائیں تو آخری پتّے سے ہاتھ جیتنے پر ردی سے ایک پتّا کھینچ کر اسی سے پہل کرنی ہوگی۔
rule-draw-always = آخری پتّے سے ہاتھ جیتنے پر ردی سے ایک پتّا کھینچ کر اسی سے پہل کرنی ہوگی۔
rule-cut-draw-loses = دو ہی کھلاڑی باقی ہوں اور آپ کا کھینچا ہوا پتّا کٹ جائے تو ہار آپ کی۔
rule-cut-draw-picks-up = آپ کا کھینچا ہوا پتّا کٹ جائے تو پتّے اٹھا کر کھیلتے رہیں۔
rule-handicap = ہارنے والے کو اگلے راؤنڈ میں اپنے حصے کے علاوہ 2 سب سے بڑے پتّے سزا میں ملتے ہیں۔ لگاتار ہارنے پر ہر بار ایک پتّا بڑھتا ہے، زیادہ سے زیادہ 8 تک۔
rule-losses = میچ { $rounds } راؤنڈ کا ہے۔ جو سب سے کم ہارے، جیت اسی کی۔
rule-penalty = ہارنے والے کو 3 پوائنٹس ملتے ہیں، سب سے پہلے جان چھڑانے والے کو 0، اور باقی سب کو 1۔ میچ تب ختم ہوتا ہے جب کسی کے { $target } پوائنٹس ہو جائیں{ $limit ->
    [0] {""}
   *[other] ، یا راؤنڈ { $limit } پورا ہو جائے
}۔ جس کے پوائنٹس سب سے کم، جیت اسی کی۔
rule-ties = برابری میں راؤنڈز کی پوزیشنوں کا کم مجموعہ جیتتا ہے، پھر آخری راؤنڈ کی بہتر پوزیشن۔
rules-example-title = ایک ہاتھ کی مثال
rules-example = علی نے { $led } سے پہل کی اور سارہ نے اس پر { $highest } چلا۔ بلال کے پاس چڑیا نہیں تھی، تو اس نے { $cutter } چل دیا: { $cut }! حنا کی باری آئی ہی نہیں۔ چڑیا کا سب سے بڑا پتّا سارہ کا تھا، اس لیے تینوں پتّے سارہ نے اٹھائے۔
rules-example-trump = ترپ پان ہے۔ علی نے { $led } سے پہل کی۔ سارہ کے پاس چڑیا نہیں تھی، تو اسے ترپ { $trump } چلنا پڑا۔ بلال کے پاس دونوں نہیں تھے، تو اس نے { $cutter } چلا: { $cut }! سب سے بڑا پتّا ترپ تھا، اس لیے تینوں پتّے سارہ نے اٹھائے۔
rules-tips-title = کام کی باتیں
rules-tip-shed = بڑے پتّے شروع میں ہی نکال دیں، جب سب کے پاس ہر رنگ ہوتا ہے۔
rules-tip-duck = بعد میں، سب سے بڑے پتّے سے ذرا چھوٹا پتّا چلیں۔
rules-tip-empty = ایک رنگ ختم کر لیں، پھر اس رنگ سے پہل ہو تو اپنا سب سے برا پتّا پھینک دیں۔
rules-tip-remember = یاد رکھیں کس کے پاس کون سا رنگ نہیں، اور اس کے سامنے اس رنگ سے پہل نہ کریں۔

brief-opening-any = کسی بھی پتّے سے آغاز
brief-opening-ace = حکم کے یکّے سے آغاز
brief-opening-marked = حکم کے نشان والے یکّے سے آغاز
brief-direction-clockwise = گھڑی کے رخ
brief-direction-anticlockwise = گھڑی کے الٹے رخ
brief-two-decks = دو گڈیاں
brief-safe-first-trick = پہلا ہاتھ محفوظ
brief-trump = پہلی کاٹ کا رنگ ترپ
brief-trump-forced = ترپ لازمی
brief-take-leader = پہل والا اگلے کے پتّے لے سکتا ہے
brief-take-anyone = کوئی بھی اگلے کے پتّے لے سکتا ہے
brief-draw-duel = دوبدو مقابلے میں ردی سے پتّا
brief-draw-always = پہل کے لیے ردی سے پتّا
brief-cut-draw-picks-up = کھینچا پتّا کٹے تو اٹھانا
brief-handicap = ہارنے والے کو سزا کے پتّے
brief-losses = { $rounds } راؤنڈ، جو سب سے کم ہارے وہ جیتے
brief-penalty = جرمانے کے { $target } پوائنٹس تک{ $limit ->
    [0] {""}
   *[other] {" "}یا راؤنڈ { $limit } تک
}، سب سے کم والا جیتے
duration-hours = { $count ->
    [one] { $count } گھنٹہ
   *[other] { $count } گھنٹے
}
duration-minutes = { $count } منٹ
duration-seconds = { $count } سیکنڈ
brief-timer = ہر باری کا وقت { $timer }
brief-no-timer = باری پر وقت کی قید نہیں
brief-level = کمپیوٹر کا لیول { $level }
brief-pace-slow = آہستہ رفتار
brief-pace-fast = تیز رفتار
brief-seating-listed = فہرست کی ترتیب سے سیٹیں

editor-title-lobby = اپنے اصول
editor-title-server = نئے ٹیبلز کے لیے { $heading }
editor-heading-server = سرور کی سیٹنگز
editor-pick-setting = کوئی سیٹنگ چنیں
editor-pick-rule = کوئی اصول بدلیں
editor-pick-value = کوئی آپشن چنیں
editor-type-value = ویلیو لکھیں
editor-pick-channels = کھیل کے چینلز (سب کے لیے خالی چھوڑ دیں)
editor-line = { $setting }: { $value }
editor-channels = کھیل یہاں شروع ہو سکتا ہے: { $channels }
editor-every-channel = ہر چینل میں

setting-preset = اصول
setting-seats = سیٹیں
setting-level = کمپیوٹر کا لیول
setting-timer = باری کا وقت
setting-timer-help = وقت 15s سے 24h تک، جیسے 90s یا 5m؛ بند کرنے کے لیے off
setting-pace = رفتار
setting-scoring = اسکورنگ
setting-rounds = راؤنڈ
setting-target = جرمانے کی حد
setting-target-help = 3 سے 30 تک
setting-round-limit = زیادہ سے زیادہ راؤنڈ
setting-round-limit-help = 1 سے 99 تک، یا off
setting-handicap = سزا کے پتّے
setting-decks = گڈیاں
setting-opening = آغاز کا پتّا
setting-first-trick = پہلا ہاتھ
setting-draw = ردی سے پتّا کھینچنا
setting-cut-draw = کھینچا ہوا پتّا کٹنے پر
setting-take = اگلے کے پتّے لینا
setting-direction = باری کا رخ
setting-trump = ترپ
setting-hints = مشورے
setting-seating = بیٹھنے کی ترتیب
setting-feed = کھیل کا حال
setting-table-language = ٹیبل کی زبان (Language)
setting-loser-word = ہارنے والے کا لقب
setting-loser-word-help = نام اور «ہے» کے بعد آتا ہے۔ عام لقب کے لیے خالی چھوڑ دیں
setting-longest-timer = باری کے وقت کی حد

value-on = آن
value-off = آف
value-trump-forced = لازمی
value-trump-forced-help = دوسرے رنگ کا پہلا پتّا ترپ ہے۔ رنگ نہ ہو تو ترپ چلنا ہوگا
value-trump-optional = اختیاری
value-trump-optional-help = پہلی کاٹ ترپ طے کرتی ہے۔ رنگ نہ ہو تو ترپ چلیں یا کاٹیں
value-usual = عام والا
value-preset-bondi = بونڈی
value-preset-bondi-help = 2 سے 7 کھلاڑی۔ ہارنے والے کو اگلی بار سب سے بڑے پتّے ملتے ہیں
value-preset-getaway = گیٹ اوے
value-preset-getaway-names = گیٹ اوے (بھابھی، ٹھلا، لاد)
value-preset-getaway-help = یعنی بھابھی، ٹھلا یا لاد۔ 3 سے 13 کھلاڑی، آخر میں دوبدو مقابلہ
value-preset-donkey = ڈونکی
value-preset-donkey-help = کاسرگوڈ کا کژوتا (گدھا)، لازمی ترپ کے ساتھ۔ 3 سے 13 کھلاڑی
value-preset-punjab = پنجاب
value-preset-punjab-names = پنجاب (پتّے لینے والی بھابھی)
value-preset-punjab-help = گیٹ اوے، محفوظ پہلے ہاتھ، ردی سے کھینچنے اور پتّے لینے کے ساتھ۔ 3 سے 13 کھلاڑی
value-preset-kazhutha = کژوتا
value-preset-kazhutha-help = بغیر ترپ کا ڈونکی (گدھا)۔ 3 سے 13 کھلاڑی، گھڑی کے الٹے رخ
value-level-easy = آسان
value-level-easy-help = اناڑیوں کی طرح کھیلتا ہے
value-level-normal = نارمل
value-level-normal-help = کھیل کے گُر جانتا ہے
value-level-hard = مشکل
value-level-hard-help = ہر پتّا یاد رکھتا ہے
value-level-ultra = الٹرا
value-level-ultra-help = حساب لگا کر بہترین چال ڈھونڈتا ہے
value-scoring-losses = ہار کی گنتی
value-scoring-losses-help = راؤنڈ پہلے سے طے۔ جو سب سے کم ہارے، جیت اسی کی
value-scoring-penalty = جرمانہ
value-scoring-penalty-help = ہارنے والے کو 3، سب سے پہلے جان چھڑانے والے کو 0، باقی کو 1، ایک حد تک
value-opening-any = کوئی بھی
value-opening-any-help = حکم کے یکّے والا کسی بھی پتّے سے پہل کرے
value-opening-ace = یکّا
value-opening-ace-help = پہل حکم کے یکّے سے ہی ہوگی
value-first-trick-ordinary = عام
value-first-trick-ordinary-help = باقی ہاتھوں کی طرح یہ بھی کٹ سکتا ہے
value-first-trick-safe = محفوظ
value-first-trick-safe-help = سب پتّا چلتے ہیں، کسی کو اٹھانا نہیں پڑتا
value-draw-never = کبھی نہیں
value-draw-never-help = آخری پتّے سے ہاتھ جیتنے پر جان چھوٹ جاتی ہے
value-draw-duel = دوبدو مقابلے میں
value-draw-duel-help = دو رہ جائیں تو آخری پتّے سے جیتنے والا ایک پتّا کھینچ کر اسی سے پہل کرے
value-draw-always = ہمیشہ
value-draw-always-help = جس کی پہل ہو اس کی جان نہیں چھوٹتی
value-cut-draw-loses = دوبدو مقابلے میں ہار
value-cut-draw-picks-up = پتّے اٹھانے ہوں گے
value-take-leader = پہل والا
value-take-leader-help = پہل والا اگلے کھلاڑی کے پتّے لے سکتا ہے
value-take-anyone = کوئی بھی
value-take-anyone-help = کوئی بھی اپنے سے اگلے کھلاڑی کے پتّے لے سکتا ہے
value-direction-clockwise = گھڑی کے رخ
value-direction-anticlockwise = گھڑی کے الٹے رخ
value-hints-solo = اکیلے میں
value-hints-solo-help = صرف جب ایک ہی شخص کھیل رہا ہو
value-seating-shuffled = قرعے سے
value-seating-listed = فہرست کی ترتیب سے
value-pace-slow = آہستہ
value-pace-normal = عام
value-pace-fast = تیز
value-feed-grouped = اکٹھا
value-feed-grouped-help = ایک میسج میں کئی ہاتھ
value-feed-every-trick = ہر ہاتھ الگ
value-feed-every-trick-help = ہر نتیجے کا الگ میسج

setup-value = «{ $setting }» کے آپشن یہ ہیں: { $allowed }۔
setup-other-scoring = «{ $setting }» دوسری قسم کی اسکورنگ کے لیے ہے۔ پہلے «اسکورنگ» بدلیں۔
setup-seats = { $title } میں { $fewest } سے { $most } کھلاڑی ہوتے ہیں۔
setup-other-rules = اس سے آگے جانے کے لیے پہلے دوسرے اصول چنیں۔
setup-fewer-seats = { $count } لوگ بیٹھے ہیں، اس لیے ٹیبل پر کم از کم { $count } سیٹیں چاہییں۔
setup-one-deck-only = { $title } میں ایک ہی گڈی ہوتی ہے۔
setup-too-few-for-two-decks = دو گڈیوں کے لیے کم از کم { $seats } سیٹیں چاہییں۔ پہلے سیٹیں بڑھائیں۔
setup-too-many-for-one-deck = { $seats } یا زیادہ سیٹیں ہوں تو ایک گڈی کے پتّے کم پڑ جاتے ہیں، اس لیے دو گڈیاں لگتی ہیں۔
setup-loser-word = یہ لفظ بہت لمبا ہے: زیادہ سے زیادہ { $most } حروف ہو سکتے ہیں۔
setup-timer-too-long = اس سرور میں باری کا وقت ضروری ہے، زیادہ سے زیادہ { $time }۔

## The table

button-join = شامل ہوں
button-leave = چھوڑیں
button-add-bot = کمپیوٹر بٹھائیں
button-remove-bot = کمپیوٹر ہٹائیں
button-house-rules = اپنے اصول
button-deal = پتّے بانٹیں
button-my-hand = میرے پتّے
button-refresh = ریفریش
button-hint = مشورہ
button-take = اگلے کے پتّے لیں
button-confirm-take = ہاں، لے لیں
button-confirm-leave = ہاں، چھوڑ دیں
button-cancel = رہنے دیں
button-stop = ختم کرنے کا ووٹ
button-confirm-stop = ہاں، ختم کریں
button-void-round = راؤنڈ کالعدم کریں
button-stop-after-round = اس راؤنڈ کے بعد
button-withdraw = میرا ووٹ واپس لیں
button-pause = وقفہ منظور
button-resume = آگے کھیلنے کو تیار
button-hand-over = کمپیوٹر کو سیٹ دیں
button-rematch = ایک اور میچ
button-join-late = اگلا راؤنڈ کھیلیں
button-play-card = { $card } چلیں

lobby-title = 🃏 { $title }: کھیلنے کے لیے «شامل ہوں» دبائیں
lobby-host = 👑 { $name } (میزبان)
lobby-person = 👤 { $name }
lobby-computer = 🤖 { $name }
lobby-empty = ▫️ { $count ->
    [one] { $count } خالی سیٹ
   *[other] { $count } خالی سیٹیں
}، دوستوں یا کمپیوٹر کے لیے
lobby-link = دوستوں کو بلائیں:
lobby-by-invitation = 🔒 صرف دعوت پر۔
invited = اب { $name } کو شامل ہونے کی اجازت ہے۔
lobby-closes = کچھ نہ ہوا تو لابی بند ہو جائے گی ({ $time })۔
lobby-closed = یہ لابی بند ہے: { $ending ->
    [expired] 15 منٹ تک کچھ نہیں ہوا۔
    [deserted] سب چلے گئے۔
   *[stopped] اسے ختم کر دیا گیا۔
} { $start } سے نئی لابی کھولیں۔
thread-name = { $name } کے ساتھ { $title }
thread-opened = 🃏 { $name } نے { $thread } میں ٹیبل کھولا ہے۔

table-title = { $title } · { $round }
table-trump = 🎺 ترپ: { $suit }
seat-cards = { $count ->
    [one] { $count } پتّا
   *[other] { $count } پتّے
}
open-trick = ہاتھ { $number }
turn-play = { $name } کی باری
turn-lead = { $name } کی پہل
turn-draw = { $name } نے آخری پتّے سے ہاتھ جیتا، اب ردی سے پتّا کھینچنا ہوگا
turn-deadline = { $turn } · ⏱️ { $time }
turn-idle = { $name } کا انتظار ہے، جو غیر حاضر ہیں۔ کوئی بھی کھلاڑی ان کی سیٹ کمپیوٹر کو دے سکتا ہے۔
turn-paused = ⏸️ کھیل رکا ہوا ہے: سب غیر حاضر ہیں۔ جاری رکھنے کے لیے { $button } دبائیں، یا { $start } سے نیا کھیل شروع کریں۔ ورنہ ٹیبل بند ہو جائے گا ({ $time })۔
turn-on-pause = ⏸️ سب کی رضامندی سے وقفہ۔ کھیل زیادہ سے زیادہ { $time } دوبارہ شروع ہوگا۔
latecomers = ⏳ اگلے راؤنڈ سے شامل: { $names }
stop-votes = ✋ میچ ختم کر دیں؟ ضروری { $needed } میں سے { $votes } ووٹ۔
last-round = 🏁 اس راؤنڈ کے بعد میچ ختم ہوگا۔
last-round-votes = ✋ اس راؤنڈ کے بعد ختم کر دیں؟ ضروری { $needed } میں سے { $votes } ووٹ۔
pause-votes = ⏸️ وقفہ کر لیں؟ { $needed } میں سے { $votes } راضی۔
resume-votes = ▶️ { $needed } میں سے { $votes } آگے کھیلنے کو تیار۔
kick-votes = ✋ { $name } کو نکال دیں؟ ضروری { $needed } میں سے { $votes } ووٹ۔
nudge = { $mention }، آپ کی باری ہے۔
match-ended = { $ending ->
   *[finished] فائنل پوزیشنیں
    [stopped] میچ ختم کر دیا گیا۔
    [voided] ماڈریٹر یا مالک نے میچ ختم کیا، اور آخری راؤنڈ کالعدم کر دیا۔
    [deserted] سب چلے گئے، اس لیے میچ ختم۔
    [replaced] رکے ہوئے میچ کی جگہ نئے میچ نے لے لی۔
    [expired] کوئی واپس نہیں آیا، اس لیے میچ بند ہو گیا۔
    [unknown] میچ وقت سے پہلے ختم ہو گیا۔
}
match-ended-early = جو راؤنڈ پورے ہوئے وہ ریکارڈ میں رہیں گے۔
standings-title = فائنل پوزیشنیں
standings-description = فائنل پوزیشنیں: { $rows }

hand-seated = آپ کو سیٹ مل گئی۔ پتّے بٹنے کے بعد آپ کے پتّے یہاں نظر آئیں گے۔
hand-hosting = آپ میزبان ہیں: سب آ جائیں تو { $button } دبائیں۔ آپ کے پتّے یہاں نظر آئیں گے۔
hand-waiting = اگلی بار پتّے بٹنے پر آپ کو ایک کمپیوٹر کی سیٹ ملے گی۔ آپ کے پتّے یہاں نظر آئیں گے۔
hand-not-seated = اب آپ اس ٹیبل پر نہیں ہیں۔
hand-closed = یہ ٹیبل بند ہو چکا ہے۔ { $start } سے نیا کھولیں۔
hand-next-deal = اگلے راؤنڈ کے پتّے بٹنے والے ہیں۔
hand-other-suits = باقی رنگ: { $cards }
hand-out = ✅ آپ کی جان چھوٹ گئی، آپ کا نمبر { $place } رہا۔
hand-covered = 💤 آپ کی جگہ کمپیوٹر کھیل رہا ہے۔ سیٹ واپس لینے کے لیے { $button } دبائیں۔
hand-forced = صرف { $card } چل سکتا ہے، اس لیے آپ کی طرف سے وہی کھیلا جا رہا ہے۔
hand-confirm-take = { $name } کے پتّے ({ $cards }) لے لیں؟ ان کی جان چھوٹ جائے گی۔

left-lobby = آپ نے لابی چھوڑ دی۔
left-queue = اب آپ سیٹ کے انتظار میں نہیں ہیں۔
left-match = آپ نے میچ چھوڑ دیا۔ آپ کی جگہ کمپیوٹر کھیلے گا۔
confirm-leave = یہ میچ چھوڑ دیں؟ آپ کی جگہ کمپیوٹر کھیلے گا، اس راؤنڈ کا نتیجہ آپ ہی کے کھاتے میں جائے گا، اور واپسی نہیں ہو سکے گی۔
confirm-leave-tournament = یہ ٹیبل چھوڑیں؟ پتّے یا راؤنڈ باقی ہیں تو اس مرحلے کے پوائنٹس نہیں ملیں گے، اور آپ ٹورنامنٹ سے باہر ہو جائیں گے۔
stayed = آپ اب بھی میچ میں ہیں۔
stopped = ختم کر دیا۔
stop-voted = میچ ختم کرنے کے لیے آپ کا ووٹ گن لیا گیا: ضروری { $needed } میں سے { $votes }۔
voted = آپ کا ووٹ گن لیا گیا: ضروری { $needed } میں سے { $votes }۔
votes-withdrawn = اس میز پر آپ کے ووٹ واپس لے لیے گئے۔
paused = میچ میں وقفہ ہے، زیادہ سے زیادہ { $time } کا۔
kick-done = انہیں اس میز سے نکال دیا، اور وہ واپس نہیں آ سکتے۔
kick-decided = یہ راؤنڈ ختم ہوتے ہی وہ نکال دیے جائیں گے۔ اس کا نتیجہ انہی کے کھاتے میں جائے گا۔
you-are-leaving = یہ راؤنڈ ختم ہوتے ہی آپ کو نکال دیا جائے گا۔ اس کا نتیجہ آپ ہی کے کھاتے میں جائے گا۔
confirm-stop = یہ میز سب کے لیے بند کر دیں؟ کسی کا کوئی راؤنڈ داؤ پر نہیں ہے۔
confirm-stop-counted = میچ ابھی ختم کر دیں؟ یہ راؤنڈ کمپیوٹر پورا کریں گے، اور یہ گنا جائے گا۔ آپ کے پاس پتّے باقی ہیں تو اس میں ہار ہو سکتی ہے، اور میچ کی جیت آپ کی نہیں ہوگی۔
nothing-changed = کچھ نہیں بدلا۔

refused-no-table = یہاں کوئی کھیل نہیں چل رہا۔ { $start } سے شروع کریں۔
refused-closed = وہ کھیل ختم ہو چکا ہے۔ { $start } سے نیا شروع کریں۔
refused-not-dealt = پتّے ابھی نہیں بٹے۔ میزبان کو { $button } دبانا ہوگا۔
refused-already-dealt = پتّے بٹ چکے ہیں۔ آپ کی سیٹ ہے تو { $hand } سے اپنے پتّے دیکھیں۔
refused-already-seated = آپ کے پاس پہلے ہی سیٹ ہے۔
refused-join-first = اس ٹیبل پر آپ کی سیٹ نہیں ہے۔ پہلے { $button } دبائیں۔
refused-not-seated = اس میچ میں آپ کی سیٹ نہیں ہے۔ چاہیں تو دیکھیں، اور اگلے میچ میں شامل ہو جائیں۔
refused-join-late = اس میچ میں آپ کی سیٹ نہیں ہے۔ کسی کمپیوٹر کی سیٹ لینے کے لیے ٹیبل پر { $button } دبائیں۔
refused-last-round = یہ آخری راؤنڈ ہے، اس لیے اب کوئی سیٹ خالی نہیں ہوگی۔ اگلے میچ میں شامل ہو جائیں۔
refused-no-spare-seat = اس ٹیبل پر کوئی سیٹ نہیں مل سکتی۔ چاہیں تو دیکھیں، اور اگلے میچ میں شامل ہو جائیں۔
refused-paused-stranger = اس میچ میں آپ کی سیٹ نہیں، لیکن یہ رکا ہوا ہے: { $start } سے اس کی جگہ نیا میچ شروع ہو جائے گا۔
refused-has-left = آپ نے یہ میچ چھوڑ دیا تھا۔ اگلے میں شامل ہو جائیں۔
refused-full = ٹیبل بھر چکا ہے: { $title } میں زیادہ سے زیادہ { $most } کھلاڑی ہوتے ہیں۔
refused-no-bot = کمپیوٹر کی کوئی سیٹ ہٹائی نہیں جا سکتی: { $title } کے لیے کم از کم { $fewest } کھلاڑی چاہییں۔
refused-not-host = اس کا اختیار صرف میزبان، { $name }، کو ہے۔ وہ 3 منٹ تک کچھ نہ دبائیں تو پھر کوشش کریں، میزبانی آپ کو مل جائے گی۔
refused-not-your-turn = ابھی آپ کی باری نہیں ہے۔
refused-outdated = کھیل آگے بڑھ چکا تھا، اس لیے کوئی چال نہیں چلی گئی۔ اب آپ کے پتّے یہ ہیں۔
refused-too-late = آپ کا وقت ختم ہو چکا تھا، اس لیے آپ کی طرف سے { $card } چل دیا گیا۔
refused-round-over = وہ راؤنڈ ختم ہو چکا ہے۔
refused-not-held = یہ پتّا آپ کے پاس نہیں ہے۔
refused-must-follow = آپ کو { $suit } کا پتّا ہی چلنا ہوگا۔
refused-must-trump = پہل کا رنگ نہیں ہے، اس لیے ترپ { $trump } چلنا ہوگا۔
refused-must-open = آپ کو حکم کے یکّے سے ہی شروع کرنا ہوگا۔
refused-must-draw = ابھی ردی سے پتّا کھینچا جا رہا ہے۔
refused-take = ابھی کسی کے پتّے نہیں لیے جا سکتے۔
refused-hints-off = اس ٹیبل پر مشورے بند ہیں۔
refused-only-in-solo = یہ صرف تب ہو سکتا ہے جب آپ اکیلے کمپیوٹر کے ساتھ کھیلیں۔
refused-nothing-to-undo = اس راؤنڈ میں اب کوئی چال واپس نہیں لی جا سکتی۔
refused-not-idle = اس سیٹ پر اب کمپیوٹر کی ضرورت نہیں۔
refused-on-pause = میچ میں وقفہ ہے۔ سب کے میز پر { $button } دباتے ہی کھیل آگے بڑھے گا۔
refused-not-on-pause = وقفہ ختم ہو گیا، کھیل جاری ہے۔
refused-no-pauses = ایک میچ میں صرف { $most } وقفے ملتے ہیں۔ کھیلتے رہیں، یا ختم کرنے کا ووٹ دیں۔
refused-only-host-kicks = لابی سے کسی کو صرف میزبان یا ماڈریٹر نکال سکتے ہیں۔
refused-kick-self = خود جانا ہو تو { $leave } لکھیں۔
refused-nobody-to-kick = اس میز پر ان کی کوئی سیٹ نہیں ہے۔
refused-void = راؤنڈ وہی ماڈریٹر کالعدم کر سکتا ہے جس کی میچ میں سیٹ نہ ہو۔
refused-no-round-to-finish = میچ آگے بڑھ چکا ہے، اس لیے وہ انتخاب اب لاگو نہیں ہوتا۔
refused-too-few-to-remove = کسی کو نکالنے کے لیے کم از کم دو ووٹ چاہئیں، اور ووٹ دینے والا کوئی اور نہیں۔ آپ میچ چھوڑ سکتے ہیں۔
refused-kicked = آپ کو اس میز سے نکال دیا گیا ہے۔ آپ اگلی میں شامل ہو سکتے ہیں۔
refused-not-invited = یہ ٹیبل بلائے گئے لوگوں کے لیے ہے۔ اس کے کھلاڑی آپ کو { $invite } سے شامل کر سکتے ہیں۔
refused-open-to-all = اس ٹیبل کی کوئی مہمان فہرست نہیں۔ اس کے لیے { $start } کے ساتھ { $option } چنیں۔
refused-too-many-guests = مہمان فہرست میں میزبان سمیت { $most } لوگ آتے ہیں۔ زیادہ کے لیے کسی رول کو بلائیں۔
refused-invitation = { $option } میں @ لکھ کر فہرست سے ہر شخص کو چنیں، یا ایک رول چنیں۔
refused-solo-guests = اکیلے کے کھیل میں مہمان نہیں ہوتے۔ { $option } ہٹا دیں، یا سرور میں solo کے بغیر ٹیبل کھولیں۔
refused-solo-stranger = یہ کسی کا اکیلے کا کھیل ہے۔ { $start } سے یہیں اپنی ٹیبل کھولیں۔
refused-barred = ایک ماڈریٹر نے آپ کو اس سرور میں کھیلنے سے روکا ہے۔ پابندی ہٹانے کے لیے کسی ماڈریٹر سے کہیں۔
refused-moderators-only = ماڈریشن کے لیے { $permission } کی اجازت چاہیے۔
refused-nothing-to-void = اس میچ کا اب لیڈر بورڈ پر کچھ نہیں ہے۔
refused-own-loss = آپ اس میچ کا ایک راؤنڈ ہارے تھے۔ کسی اور ماڈریٹر سے، یا { $permission } والے کسی شخص سے کہیں۔
refused-in-use = یہاں پہلے ہی کھیل چل رہا ہے۔ کسی اور چینل میں کھیلیں، یا { $start } کے ساتھ { $option } چنیں۔
refused-rematch = ایک اور میچ کی فرمائش صرف وہی کر سکتے ہیں جو کھیلے تھے۔ { $start } سے نیا ٹیبل کھولیں۔
refused-channel = یہاں کھیلنے کی اجازت نہیں۔ { $channels } میں کھیلیں۔
refused-permissions = یہاں کھیل چلانے کے لیے مجھے یہ اجازت چاہیے: { $permissions }۔ کسی موڈریٹر سے کہیں کہ اس چینل میں مجھے یہ اجازت دے دیں۔
refused-not-a-member = اگر سرور کی ممبر فہرست میں میرا نام نہیں، تو کسی مینیجر کو مجھے میرے انوائٹ لنک سے شامل کرنا ہوگا۔
refused-threads-limited = Discord ابھی یہاں نیا تھریڈ نہیں بننے دے رہا۔ { $option } ہٹا دیں، یا دوبارہ کوشش کریں: { $time }۔
trouble-limited = Discord نے مجھے اگلی پوسٹ سے پہلے رکنے کو کہا ہے۔ دوبارہ کوشش کریں: { $time }۔
obstacle-thread = اس پرائیویٹ تھریڈ میں شامل ہوئے بغیر مجھ سے پوسٹ نہیں ہوگی۔ یہاں مجھے مینشن کریں، پھر دوبارہ شروع کریں۔
obstacle-voice = وائس چینل کی چیٹ میں پوسٹ کرنے کے لیے مجھے وہاں Connect کی اجازت چاہیے۔ ماڈریٹر سے کہیں، یا ٹیکسٹ چینل میں کھیلیں۔
obstacle-access = یہ چینل مجھے نظر نہیں آتا، اس لیے ٹیبل پوسٹ نہیں ہو سکتی۔ ماڈریٹر مجھے View Channel دے سکتے ہیں۔ ممبر فہرست میں میرا نام نہ ہو تو مینیجر مجھے انوائٹ لنک سے شامل کریں۔
obstacle-permission = مجھے یہاں پوسٹ کرنے کی اجازت نہیں۔ ماڈریٹر سے کہیں کہ مجھے اس چینل میں میسج بھیجنے دیں۔
obstacle-direct = آپ کے ڈائریکٹ میسج میرے لیے بند ہیں۔ ہمارے مشترکہ سرور کے ممبران کے لیے انہیں کھولیں، یا اسی سرور میں کھیلیں۔
obstacle-locked = یہ تھریڈ لاک ہے، اس لیے یہاں پوسٹ نہیں ہو سکتی۔ ماڈریٹر سے کھلوائیں، یا کہیں اور کھیلیں۔
obstacle-automod = اس سرور کا AutoMod ٹیبل کو روک رہا ہے، شاید کسی نام کی وجہ سے۔ ماڈریٹر میرے رول یا اس چینل کو چھوٹ دے سکتے ہیں۔
obstacle-threads = اس سرور میں اتنے تھریڈ کھلے ہیں جتنے Discord ہونے دیتا ہے۔ ماڈریٹر کچھ پرانے تھریڈ بند کر سکتے ہیں۔
refused-thread = نیا تھریڈ صرف سرور کے ٹیکسٹ چینل میں کھل سکتا ہے۔ یہاں { $option } کے بغیر شروع کریں۔
refused-manage-server = سرور کی سیٹنگز کے لیے { $permission } کی اجازت چاہیے۔
permission-manage-server = Manage Server
permission-manage-messages = Manage Messages
refused-servers-only = یہ صرف سرور میں کام کرتا ہے۔
refused-unknown = یہ بٹن یا کمانڈ اب نہیں چلتی۔ { $hand } سے اپنے پتّے دیکھیں، یا { $start } سے کھیل شروع کریں۔
refused-flood = ذرا آرام سے: اتنی جلدی جلدی نہیں۔ { $seconds } سیکنڈ بعد پھر کوشش کریں۔
trouble-overloaded = ٹیبل مصروف ہے، اس لیے کچھ نہیں ہوا۔ ذرا دیر میں پھر کوشش کریں۔
trouble-coach-busy = بہت سے اشارے اور جائزے قطار میں ہیں۔ تھوڑی دیر میں دوبارہ کوشش کریں۔
trouble-storage = میرا ڈیٹا بیس نہیں چلا، اس لیے کچھ نہیں ہوا۔ ذرا دیر میں پھر کوشش کریں۔
trouble-other = میری طرف کچھ گڑبڑ ہو گئی۔ پھر کوشش کریں، یا { $hand } استعمال کریں۔
permission-view-channel = چینل دیکھنا (View Channel)
permission-send-messages = میسج بھیجنا (Send Messages)
permission-send-messages-in-threads = تھریڈ میں میسج بھیجنا (Send Messages in Threads)
permission-create-public-threads = پبلک تھریڈ بنانا (Create Public Threads)

## The lesson

button-lesson = دو منٹ کا سبق
button-again = پھر کوشش کریں
button-restart = شروع سے
button-next = آگے
button-solo = کمپیوٹر سے کھیلیں
lesson-pointer = کھیل نہیں آتا؟ { $rules } میں دو منٹ کا سبق ہے۔
lesson-title = سبق { $number } (کل { $count }): { $topic }

lesson-follow = رنگ پر رنگ چلیں
lesson-follow-task = اپنے پتّے ختم کریں: جس کے پاس آخر تک پتّے رہ جائیں، ہار اسی کی۔ { $first } نے پان سے پہل کی ہے، اس لیے آپ کو بھی پان چلنا ہوگا۔ پان کا کوئی پتّا دبائیں۔
lesson-follow-result = سب نے وہی رنگ چلا، اس لیے یہ پتّے کھیل سے نکل گئے۔ اگلی پہل سب سے بڑے پتّے والے کی ہے۔
lesson-follow-best = 👍 آپ نے بادشاہ سے نیچے رہتے ہوئے ایک بڑا پتّا نکال دیا۔
lesson-follow-other = 💡 بیگم بھی بادشاہ سے چھوٹی تھی۔ جب تک خطرہ نہ ہو، بڑے پتّے نکال دیں۔

lesson-get-cut = جب کوئی کاٹ دے
lesson-get-cut-task = { $second } نے چڑیا کے چھوٹے پتّے سے پہل کی ہے، اور آپ کے چڑیا کے دونوں پتّے اس سے بڑے ہیں۔ آپ کے بعد { $first } کی باری ہے۔ وہی رنگ چلیں۔
lesson-get-cut-result = { $first } کے پاس چڑیا نہیں تھی، تو دوسرا رنگ چل دیا: اسے کاٹ کہتے ہیں۔ ہاتھ وہیں ختم، اور چڑیا کا سب سے بڑا پتّا چلنے والے کو سب اٹھانا پڑتا ہے۔ یعنی آپ کو!
lesson-get-cut-best = 💡 اسی لیے بڑے پتّے خطرناک ہیں۔ یاد رکھیں، { $first } کے پاس چڑیا نہیں ہے۔
lesson-get-cut-other = 💡 چڑیا کا جو بھی پتّا ڈالا جاتا، اٹھانا ہی پڑتا۔ یاد رکھیں، { $first } کے پاس چڑیا نہیں ہے۔

lesson-cut = اب آپ کاٹیں
lesson-cut-task = پہل حکم سے ہوئی ہے اور آپ کے پاس حکم نہیں، تو اب کاٹنے کی باری آپ کی ہے۔ کوئی بھی پتّا چلے گا: وہ چنیں جو سب سے بڑا بوجھ ہو۔
lesson-cut-result = حکم کا سب سے بڑا پتّا { $second } کا تھا، اس لیے انہیں آپ کے پتّے سمیت پورا ہاتھ اٹھانا پڑا۔
lesson-cut-best = 👍 یکّا نکالنا ہی سب سے مشکل ہوتا ہے۔
lesson-cut-other = 💡 یکّا دینا چاہیے تھا: اسے نکالنا سب سے مشکل ہوتا ہے۔

lesson-get-out = جان چھڑائیں
lesson-get-out-task = آپ کا بس ایک پتّا بچا ہے۔ چل دیں!
lesson-get-out-result = ہاتھ ختم ہوا اور آپ کے پاس کوئی پتّا نہیں، یعنی آپ کی جان چھوٹ گئی۔ باقی لوگ کھیلتے رہیں گے، اور جو آخر میں رہ جائے، ہار اسی کی۔
lesson-get-out-best = 🎉 بنیادی کھیل یہی ہے۔ کسی میز پر مزید اصول ہو سکتے ہیں: ڈونکی میں کاٹنے سے پہلے ترپ چلنا ہوتا ہے۔ { $rules } میں دیکھیں۔

button-more-lessons = مزید اسباق

lesson-count = رنگ گنیں
lesson-count-task = ہر رنگ کے 13 پتّے ہوتے ہیں۔ چڑیا کے گیارہ پتّے نکل چکے ہیں، مگر پان کے صرف آٹھ۔ گنیں، پھر پہل کریں۔
lesson-count-result = پہل سے پہلے گنیں کہ دوسروں کے پاس اس رنگ کے کتنے پتّے باقی ہو سکتے ہیں۔
lesson-count-best = 👍 ان کے پاس پان کے چار پتّے تھے، اور چڑیا کا ایک بھی نہیں۔
lesson-count-other = 💡 گیارہ نکل گئے اور دو آپ کے، کل 13۔ اور کسی کے پاس چڑیا نہیں تھی، اس لیے چھوٹا پتّا بھی لوٹ آیا۔

lesson-make-void = ایک رنگ ختم کریں
lesson-make-void-task = آپ کے پاس حکم نہیں، تو آپ کاٹیں گے۔ بیگم آپ کا سب سے بڑا پتّا ہے، مگر کیا وہی دینا چاہیے؟
lesson-make-void-result = کوئی رنگ آپ کے پاس ختم ہو جائے تو وہ جب بھی چلے، آپ کاٹ سکتے ہیں۔
lesson-make-void-best = 👍 یہ آپ کا اینٹ کا اکیلا پتّا تھا۔ بیگم چڑیا کے دو چھوٹے پتّوں کے پیچھے رک سکتی ہے۔
lesson-make-void-other = 💡 غلام آپ کا اینٹ کا اکیلا پتّا تھا۔ وہ دے دیں تو آپ اینٹ بھی کاٹ سکتے ہیں۔

lesson-keep-low = چھوٹا پتّا بچائیں
lesson-keep-low-task = آپ کی باری آخر میں ہے، اس لیے یہ ہاتھ کوئی نہیں کاٹ سکتا۔ نیچے رہیں گے، یا جیتیں گے؟
lesson-keep-low-result = راؤنڈ کے آخر میں چھوٹے پتّے سے ہی آپ پہل دوسرے کو دیتے ہیں اور کاٹ سے بچتے ہیں۔
lesson-keep-low-best = 👍 بادشاہ خیریت سے نکل گیا، اور دُکّی ضرورت کے لیے باقی ہے۔
lesson-keep-low-other = 💡 اب پان میں بس بادشاہ بچا ہے، اور اگلی بار وہی سب سے بڑا ہوگا۔ اسے نکالنے کا موقع یہی تھا۔

lesson-duel = آخری دو
lesson-duel-task = دو کھلاڑی رہ جائیں تو جو پتّے نہیں نکلے وہ سب سامنے والے کے پاس ہیں۔ { $first } کے پاس پان کا پنجہ اور ایک اینٹ ہے۔ پہل کریں۔
lesson-duel-result = آخر میں جسے وہ رنگ چلنا پڑے جو سامنے والے کے پاس نہیں، وہ کٹتا ہے اور ہارتا ہے۔
lesson-duel-best = 👍 یہ ہاتھ { $first } کو جیتنا پڑا، اور اب اینٹ چلنی ہوگی۔ آپ اسے کاٹ کر نکل جائیں گے۔
lesson-duel-other = 💡 پہل آپ کے پاس رہ گئی، اور آپ کے آخری پان پر { $first } کی کاٹ پڑے گی۔ دُکّی سے پہل چلی جاتی۔

lesson-take = پتّے لے لیں
lesson-take-task = کچھ کھیلوں میں پہل والا اگلے کھلاڑی کے پتّے لے سکتا ہے، اور اس کھلاڑی کی جان چھوٹ جاتی ہے۔ { $second } کے پاس حکم نہیں۔ بادشاہ چلیں، یا { $first } کے پتّے لیں؟
lesson-take-result = پتّے تبھی لیں جب آپ کی ہر پہل ویسے بھی کٹنی ہو، اور پتّے تھوڑے ہوں۔
lesson-take-best = 👍 آپ کو پان کی دُکّی ملی۔ وہ چلیں، اور پہل سے جان چھڑائیں۔
lesson-take-other = 💡 آپ کو کیا اٹھانا ہے، یہ { $second } نے چنا۔ پتّے لیتے تو چلنے کو پان کا چھوٹا پتّا ملتا۔

lesson-trump = ترپ
lesson-trump-task = ڈونکی میں رنگ نہ ہو تو ترپ چلنا ضروری ہے، جو چلے ہوئے رنگ سے بڑا ہوتا ہے۔ ترپ پان ہے۔ آخری باری { $first } کی ہے، جن کے پاس نہ چڑیا ہے نہ پان۔
lesson-trump-result = وہی کاٹ سکتا ہے جس کے پاس نہ وہ رنگ ہو نہ ترپ، اور تب سب سے بڑا ترپ ہاتھ اٹھاتا ہے۔
lesson-trump-best = 👍 ترپ چلنا ضروری ہے، مگر پچھلے ترپ سے بڑا چلنا نہیں۔
lesson-trump-other = 💡 { $first } کی کاٹ پکی تھی۔ پنجہ نہلے سے نیچے رہتا۔

## Leaderboard and statistics

board-title = لیڈر بورڈ
board-row-par = #{ $place } { $name } · ہار { $rate }%، اوسط { $par }%
board-lost-against-par = ہار { $rate }%، اوسط { $par }%
board-row-rating = #{ $place } { $name } · ⭐ { $rating }
board-record = { $rounds } راؤنڈ میں { $losses } بار ہار · { $wins } میچ میں جیت
board-rating = ⭐ { $rating }
board-provisional = { $rating }؟
board-own-row = { $row } 👉
board-newcomers = 🌱 ابھی تک { $rounds } سے کم راؤنڈ
board-unsettled = 🌱 { $rounds } سے کم ریٹڈ راؤنڈ، اس لیے آخر میں
board-about-par = اوسط یعنی انہی ٹیبلز پر ایک عام کھلاڑی کتنا ہارتا: چار سیٹوں پر 25 فیصد۔ جو اپنی اوسط کے مقابلے میں سب سے کم ہارے، وہ سب سے اوپر۔
board-about-worst = اوسط یعنی انہی ٹیبلز پر ایک عام کھلاڑی کتنا ہارتا: چار سیٹوں پر 25 فیصد۔ جو اپنی اوسط کے مقابلے میں سب سے زیادہ ہارے، وہ سب سے اوپر۔
board-about-rating = ⭐ ریٹنگ ہے، جو یہاں کے سب کھیلوں کی پوزیشنوں سے بنتی ہے۔ «؟» نئے کھلاڑی کی نشانی ہے۔
board-page = صفحہ { $page } (کل { $pages })
board-empty = یہاں ابھی کسی نے کوئی راؤنڈ پورا نہیں کیا۔ { $start } سے ٹیبل کھولیں۔
board-empty-filtered = یہاں ابھی کسی نے ایسا کوئی راؤنڈ پورا نہیں کیا۔
board-hidden = 🙈 آپ کا نام پوشیدہ ہے، اس لیے یہ صرف آپ کو نظر آ رہا ہے۔ بدلنا ہو تو { $preferences } کھولیں۔
board-unlisted = ایک ماڈریٹر نے آپ کو اس لیڈر بورڈ سے ہٹایا ہے۔ آپ کے راؤنڈ اب بھی درج ہوتے ہیں۔

board-menu = مدت، اصول یا ترتیب بدلیں
board-period-all = شروع سے اب تک
board-period-month = اس مہینے
board-period-week = اس ہفتے
board-period-last-month = پچھلے مہینے
board-period-last-week = پچھلے ہفتے
board-rules-all = سب اصول
board-company-all = سب کھیل
board-company-people = لوگوں کے ساتھ
board-company-solo = اکیلے
board-order-par = اوسط کے مقابلے میں ہار کے حساب سے
board-order-rating = ریٹنگ کے حساب سے
board-order-worst = سب سے خراب پہلے
board-previous = پچھلا
board-next = اگلا

stats-title = 📊 اس سرور میں { $name } کی کارکردگی
stats-rating = ⭐ ریٹنگ { $rating }، بہترین { $best }
stats-provisional = ریٹنگ والے مزید { $rounds } راؤنڈ تک عارضی
stats-losses = 📉 { $rate } راؤنڈ میں ہار، اوسط { $par }%
stats-percent = { $number }%
stats-first-outs = 🥇 سب سے پہلے جان چھوٹی: { $count } بار
stats-streak = 🔥 ہارے بغیر لگاتار راؤنڈ: { $current }، بہترین { $best }
stats-cuts = 💥 کاٹ: { $given } بار لگائی، { $taken } بار کھائی
stats-pile = 📚 سب سے بڑی ڈھیری جو اٹھائی: { $cards } پتّے
stats-catcher = 🎯 سب سے زیادہ { $name } نے کاٹا، { $times } بار
stats-catcher-computer = { $level } لیول کے کمپیوٹروں
stats-catcher-hidden = ایک پوشیدہ کھلاڑی
stats-against = ⚔️ ساتھ کھیلے راؤنڈ: { $ahead } میں آپ آگے، { $behind } میں وہ
stats-against-losses = 📉 ان میں آپ { $mine } ہارے، اور وہ { $theirs }
stats-against-cuts = 💥 کاٹ: آپ نے انہیں { $mine } بار لگائی، انہوں نے آپ کو { $theirs } بار
stats-about = اوسط یعنی انہی ٹیبلز پر ایک عام کھلاڑی کتنا ہارتا۔ کمپیوٹروں کی ریٹنگ طے ہے، اور کسی لیول سے کھیل کر آپ کی ریٹنگ بس اس سے اگلے لیول کی ریٹنگ تک بڑھ سکتی ہے: { $levels }
stats-level = { $level } { $rating }
stats-chart-title = { $rounds ->
    [one] { $rounds } ریٹنگ والے راؤنڈ کا گراف
   *[other] پچھلے { $rounds } ریٹنگ والے راؤنڈز کا گراف
}
stats-chart-description = ریٹنگ کا گراف، { $first } سے { $last } تک۔ سب سے کم { $lowest }، اور سب سے زیادہ { $highest }۔
stats-share = سب کو دکھائیں
stats-none = آپ نے یہاں ابھی کوئی راؤنڈ پورا نہیں کیا۔ { $start } سے ٹیبل کھولیں۔
stats-none-other = انہوں نے یہاں ابھی کوئی راؤنڈ پورا نہیں کیا۔
stats-private = انہوں نے اپنے اعداد و شمار پوشیدہ رکھے ہیں۔
stats-not-shared = آپ کا نام پوشیدہ ہے، اس لیے آپ کے اعداد و شمار کسی اور کو نظر نہیں آئیں گے۔ بدلنا ہو تو { $preferences } کھولیں۔

## A person's own things

review-title = { $round }: { $seats } کھلاڑیوں میں آپ کا نمبر { $place } رہا۔
review-title-lost = { $round }: ہار آپ کی ہوئی۔
review-method = یہ چالیں آپ کو سب سے مہنگی پڑیں۔ اندازہ اسی سے لگایا گیا ہے جو آپ کو اس وقت معلوم ہو سکتا تھا۔ آخر میں دو کھلاڑی رہ جائیں تو موازنہ بے عیب کھیل سے ہوتا ہے۔
review-clean = جو آپ کو اس وقت معلوم ہو سکتا تھا، اس کے حساب سے آپ کی { $count } چالوں میں سے کوئی بھی کسی اور چال سے واضح طور پر بری نہیں تھی۔
review-no-choice = اس راؤنڈ میں آپ کے پاس چننے کو کچھ نہیں تھا۔
review-record = راؤنڈ کا ریکارڈ ساتھ لگا ہے۔
review-record-description = راؤنڈ میں بٹے پتّے اور چالیں، JSON میں۔ آپ کے پتّے نمبر { $hand } پر ہیں

preferences-title = { $heading }، ہر سرور کے لیے
preferences-heading = آپ کی سیٹنگز
setting-pings = میری باری پر مجھے مینشن کریں
value-pings-at-once = فوراً
value-pings-when-slow = دیر ہونے پر
value-pings-when-slow-help = 15 سیکنڈ بعد، یا جب آپ کے پتّے دکھائے نہ جا سکیں
value-pings-never = کبھی نہیں
setting-language = زبان (Language)
value-language-auto = خودکار
value-language-en = English
value-language-dv = ދިވެހި (Dhivehi)
value-language-hi = हिन्दी (Hindi)
value-language-ur = اردو (Urdu)
setting-cards = میرے پتّے کیسے نظر آئیں
value-cards-pictures = تصویریں
value-cards-text = سادہ ٹیکسٹ
value-cards-text-help = اسکرین ریڈر کے لیے بہترین
setting-confirm-cards = ہر پتّا چلنے سے پہلے تصدیق
value-confirm-cards-on-help = پتّا چنیں، پھر «چلیں» دبائیں
setting-play-forced = ایک ہی چال ہو تو خود چل دیں
value-play-forced-on-help = جب ایک ہی پتّا چل سکتا ہو۔ اتنی تیز چال سے دوسروں کو اندازہ ہو سکتا ہے
setting-voids = دکھائیں کہ کس کا کون سا رنگ ختم ہے
value-voids-on-help = صرف وہی جو میز پر سب نے دیکھا ہے
setting-board = لیڈر بورڈ پر میرا نام
setting-face = میرا چہرہ
face-name = { $face ->
   *[initials] نام کے حروف
    [tiger] شیر
    [elephant] ہاتھی
    [peacock] مور
    [parrot] طوطا
    [monkey] بندر
    [owl] الّو
    [cat] بلّی
    [rabbit] خرگوش
    [panda] پانڈا
    [turtle] کچھوا
    [fish] مچھلی
    [crab] کیکڑا
}
value-board-shown = ظاہر
value-board-hidden = پوشیدہ
value-board-hidden-help = آپ کے نتائج اور اعداد و شمار صرف آپ کو نظر آئیں گے

button-export = میرا ڈیٹا بھیجیں
button-erase = میرا ڈیٹا مٹائیں
button-confirm-erase = ہاں، مٹا دیں
button-reset = لیڈر بورڈ ری سیٹ
button-confirm-reset = ہاں، ری سیٹ کریں
export-done = سب سرورز ملا کر میرے پاس آپ کا یہ ڈیٹا محفوظ ہے۔
export-description = آپ کی سیٹنگز، نام اور نتائج، JSON میں
erase-question = آپ کی سیٹنگز، نام اور نتائج { $every } سرور سے مٹا دیے جائیں؟ آپ کو ہر جاری کھیل سے بھی نکال دیا جائے گا۔ مٹا ہوا ڈیٹا واپس نہیں آ سکتا۔
erase-every = ہر
erase-done = آپ کا ڈیٹا مٹا دیا گیا۔ چینلز میں پہلے سے بھیجے گئے میسج وہیں رہیں گے۔
erase-traces = اب آپ کا کوئی ڈیٹا استعمال نہیں ہوتا۔ کوئی بیک اپ یا دوسرا پروگرام ڈیٹا بیس پڑھ رہا ہے، اس لیے آخری نشان اس کے ختم ہوتے ہی مٹیں گے۔ پہلے بھیجے گئے میسج وہیں رہیں گے۔
reset-question = اس سرور کا لیڈر بورڈ ری سیٹ کر دیں؟ سب کا حساب صفر سے شروع ہوگا۔
reset-done = لیڈر بورڈ ری سیٹ ہو گیا۔
moderation-title = ماڈریشن
moderation-barred = کھیلنے پر پابندی: { $names }
moderation-unlisted = لیڈر بورڈ سے باہر: { $names }
moderation-no-acts = ابھی تک کسی ماڈریٹر نے کچھ نہیں کیا۔
moderation-help = کسی کو کھیلنے سے روکنے یا لیڈر بورڈ سے ہٹانے کے لیے: { $command }
moderation-may-play = انہیں اس سرور میں کھیلنے کی اجازت ہے۔
moderation-is-barred = 🚫 یہ اس سرور میں نہ کھیل شروع کر سکتے ہیں، نہ شامل ہو سکتے ہیں۔
moderation-is-listed = ان کے نتائج لیڈر بورڈ پر نظر آ سکتے ہیں۔
moderation-is-unlisted = 🚫 یہ لیڈر بورڈ سے باہر ہیں۔ ان کے راؤنڈ اب بھی درج ہوتے ہیں۔
button-bar = کھیلنے سے روکیں
button-unbar = دوبارہ کھیلنے دیں
button-unlist = لیڈر بورڈ سے ہٹائیں
button-relist = لیڈر بورڈ پر واپس لائیں
button-newer = نئے
button-older = پرانے
button-confirm-void = ہاں، منسوخ کریں
void-pick = کوئی میچ منسوخ کریں
void-summary = { $title }، { $count } راؤنڈ
void-question = یہ میچ منسوخ کریں؟ اس کی ہار، جیت اور ریٹنگ پوائنٹ سب کے ریکارڈ سے ہٹ جائیں گے۔ اس چینل کو بتایا جائے گا، اور یہ واپس نہیں ہو سکتا۔
void-done = میچ منسوخ ہو گیا۔
void-notice = { $name } نے ایک میچ منسوخ کیا ہے، اب وہ شمار نہیں ہوگا:
act-stop = { $by } نے { $place } میں کھیل روکا
act-kick = { $by } نے { $place } کی ٹیبل سے { $name } کو نکالا
act-void-round = { $by } نے { $place } میں ایک راؤنڈ کالعدم کیا
act-bar = { $by } نے { $name } پر پابندی لگائی
act-unbar = { $by } نے { $name } سے پابندی ہٹائی
act-unlist = { $by } نے { $name } کو لیڈر بورڈ سے ہٹایا
act-relist = { $by } نے { $name } کو لیڈر بورڈ پر واپس رکھا
act-void = { $by } نے { $time } کا میچ منسوخ کیا
act-reset = { $by } نے لیڈر بورڈ ری سیٹ کیا
act-places = { $by } نے کھیل کے چینل بدلے
act-change = { $by } نے بدلا: { $change }

## Slash commands
## Discord has no Urdu locale, so slash commands are not translated.

button-open-in-browser = براؤزر میں کھولیں
button-invite-guests = مہمان بلائیں
button-withdraw-link = لنک واپس لیں
button-remove-person = { $name } کو نکالیں
button-readmit-person = { $name } کو واپس آنے دیں
guest-name = { $name } (مہمان)
setting-guests = بغیر Discord کے مہمان
value-guests-allowed = اجازت ہے
value-guests-allowed-help = میزبان انہیں لنک سے بٹھا سکتا ہے۔ وہ لیڈر بورڈ پر نہیں آتے
value-guests-forbidden = منع ہے
browser-own-link = اس لنک سے ٹیبل براؤزر میں آپ کے نام سے کھلتی ہے۔ یہ { $time } کے اندر ایک ہی بار چلے گا۔ اسے کسی کو نہ دیں۔
browser-guest-link = جس کے پاس یہ لنک ہو وہ یہ ٹیبل اور اس کے اگلے میچ دیکھ سکتا ہے، اور مہمان بن کر بیٹھ سکتا ہے۔ مہمان لیڈر بورڈ پر نہیں آتے۔
browser-link-withdrawn = لنک اب کام نہیں کرتا، اور اس کے مہمان اب اندر نہیں آ سکتے۔
browser-guest-readmitted = وہ مہمانوں کے لنک سے واپس آ سکتے ہیں۔
browser-withdraw-question = مہمانوں کا لنک واپس لیں؟ وہ ہمیشہ کے لیے بند ہو جائے گا۔ اس کے مہمانوں کی سیٹیں چلی جائیں گی، اور ان کی جگہ کمپیوٹر کھیلیں گے۔
refused-no-web = براؤزر والی ٹیبل بند ہے۔ آپ یہیں کھیلتے رہ سکتے ہیں۔
refused-over = وہ کھیل ختم ہو چکا ہے۔
refused-dealt = پتّے بٹ چکے ہیں۔
refused-not-allowed = آپ یہاں ایسا نہیں کر سکتے۔
refused-unreadable = وہ درخواست سمجھ نہیں آئی، اس لیے کچھ نہیں ہوا۔ صفحہ دوبارہ کھول کر پھر کوشش کریں۔
refused-too-long = وہ بہت لمبا تھا، اس لیے کچھ نہیں ہوا۔ حد { $most } بائٹ ہے۔
refused-timeout = اسے پہنچنے میں بہت دیر لگی، اس لیے کچھ نہیں ہوا۔ اپنا کنکشن دیکھیں اور دوبارہ کوشش کریں۔
refused-origin = وہ کسی اور سائٹ سے آیا تھا، اس لیے کچھ نہیں ہوا۔ اس سائٹ کا اپنا پتہ کھولیں۔
refused-no-cookie = آپ کی سیٹ ایک کوکی میں رہتی ہے، اور اس براؤزر نے کوئی کوکی نہیں بھیجی۔ اس سائٹ کے لیے کوکیز چالو کر کے پھر کوشش کریں۔
refused-sockets = آپ کے نیٹ ورک پر بہت زیادہ ٹیبلیں کھلی ہیں۔ کچھ ٹیب بند کریں۔
trouble-unexpected = سرور پر کچھ گڑبڑ ہوئی۔ پھر کوشش کریں۔
room-wrong-link = یہ لنک کسی کمرے تک نہیں جاتا۔ دیکھیں کہ پورا لنک کاپی ہوا ہے، یا نیا مانگیں۔
room-old-link = یہ لنک بدل دیا گیا ہے۔ میزبان سے نیا مانگیں۔
room-locked = اس کمرے پر تالا لگا ہے۔ میزبان سے کہیں کہ آپ کو آنے دے۔
room-closed = یہ کمرہ بند کر دیا گیا ہے۔
room-expired = Discord سے ملی آپ کی رسائی ختم ہو گئی ہے۔ نئی کے لیے وہاں کی ٹیبل پر { $button } دبائیں۔
room-removed = آپ کو اس کمرے سے نکال دیا گیا ہے۔ اسے چلانے والا ہی آپ کو واپس آنے دے سکتا ہے۔
room-private = یہ کھیل نجی ہے۔
room-full = یہ کمرہ بھر چکا ہے۔ میزبان سے جگہ بنانے کو کہیں، یا اپنا کمرہ کھولیں۔
room-not-owner = یہ صرف کمرے کا مالک کر سکتا ہے۔
room-no-such-person = یہ پہلے ہی ہو چکا ہے۔
room-not-host = مہمانوں کا لنک صرف میزبان یا ماڈریٹر ہی سنبھال سکتا ہے۔
room-still-playing = پہلے میچ چھوڑیں۔
room-starts-elsewhere = اگلا میچ Discord پر شروع ہوتا ہے۔ یہ صفحہ اس کے ساتھ چلے گا۔
room-guests-forbidden = اس Discord سرور میں مہمانوں کی اجازت نہیں۔ اس کا کوئی منتظم اسے بدل سکتا ہے۔
room-bad-name = نام میں کوئی حرف یا ہندسہ ہونا چاہیے، اور اس میں زیادہ سے زیادہ { $most } حروف ہو سکتے ہیں۔
room-wrong-pass = وہ کوڈ غلط ہے، استعمال ہو چکا ہے یا پرانا ہے۔ جہاں سے یہ ملا تھا وہیں سے نیا لیں۔
room-wrong-personal-link = وہ ذاتی لنک واپس لے لیا گیا ہے یا بدل گیا ہے۔ جس ڈیوائس پر آپ کے کھیل ہیں، اس پر نیا بنائیں۔
room-seat-changed = اس براؤزر کی سیٹ بدل گئی ہے۔
room-seat-in-use = وہ سیٹ ابھی دوسرے براؤزر میں کھلی ہے۔ وہاں صفحہ بند کریں، اور آدھے منٹ میں پھر کوشش کریں۔
room-already-a-member = آپ اس کمرے میں دوسرے نام سے ہیں۔ پہلے کمرہ چھوڑیں۔
room-too-many-claims = ابھی سیٹ نہیں مانگی جا سکتی۔ پانچ منٹ میں پھر کوشش کریں۔
room-may-not-approve = اس کا جواب صرف کمرے کا مالک یا سیٹ پر بیٹھا کوئی کھلاڑی دے سکتا ہے۔
room-bad-time = ایسا وقت چنیں جو ابھی آنا باقی ہو اور ایک سال کے اندر ہو۔
room-no-next-game = اس کمرے کا اگلا کھیل طے نہیں ہے۔
room-wrong-screen-code = یہ کوڈ غلط ہے، استعمال ہو چکا ہے یا پرانا ہے۔ کسی کھلاڑی کے فون سے نیا کوڈ لیں۔
room-screen-ended = یہ اسکرین اب کمرہ نہیں دکھا رہی۔ کسی کھلاڑی کے فون سے نیا کوڈ لیں۔
room-of = { $name } کا کمرہ
next-game-title = کھیل کی شام
next-game-event = بونڈی: { $room }
alert-next-game = کھیل { $time } میں شروع ہو گا۔
brief-seats = { $count } سیٹیں
board-hidden-place = آپ کا نام پوشیدہ ہے، اس لیے اپنی سطر صرف آپ کو نظر آتی ہے۔ ظاہر ہونے پر آپ کا نمبر { $place } ہوتا۔
refused-subscription = اس براؤزر کی پش سروس پر Bondi اطلاعات نہیں بھیج سکتا۔
stats-none-yet = آپ نے یہاں ابھی کوئی راؤنڈ پورا نہیں کیا۔
board-period = مدت
board-company = کھیل
board-order = ترتیب
lesson-rules-place = اس کے مینو
review-replay = یہ راؤنڈ براؤزر میں چال بہ چال دیکھیں
replay-wrong-link = اس لنک میں کوئی مکمل راؤنڈ نہیں۔ دیکھیں کہ پورا لنک کاپی ہوا ہے۔
replay-you-are-out = آپ کی جان چھوٹ گئی۔
round-practice = مشق
device-damaged = اس ڈیوائس پر محفوظ کیا ہوا پڑھا نہیں جا سکا۔ اسے رکھا گیا ہے، شاید اس صفحے کا نیا ورژن اسے پڑھ سکے۔
button-open-activity = ٹیبل کھولیں
refused-no-activity = اس بوٹ کی Activity اور Discord سے لاگ اِن چالو نہیں۔
refused-activity-thread = Discord تھریڈ میں Activity نہیں کھولتا۔ اس کے بجائے ٹیبل پر { $button } دبائیں۔
refused-activity-permission = آپ کو یہاں Use Activities کی اجازت چاہیے۔ ماڈریٹر سے مانگیں، یا ٹیبل پر { $button } دبائیں۔
refused-without-the-bot = میں اس چیٹ میں نہیں ہوں، اس لیے یہ یہاں نہیں ہو سکتا۔ { $start } سے براؤزر میں کھیلنے کا لنک ملے گا۔
group-link = اس چیٹ میں ٹیبل پوسٹ نہیں ہو سکتی، اس لیے اس کا کمرہ براؤزر میں ہے۔ لنک کھولیں اور سیٹ لیں۔ کسی کو اکاؤنٹ نہیں بنانا۔
group-keeps-rules = کمرے کے اپنے اصول ہی رہیں گے۔ میزبان بانٹنے سے پہلے انہیں بدل سکتے ہیں۔
group-link-is-private = یہ صرف آپ کو دکھ رہا ہے، کیونکہ اس کمرے سے کسی کو ہٹایا گیا ہے۔
group-solo = اس چیٹ میں ٹیبل پوسٹ نہیں ہو سکتی۔ آپ براؤزر میں کمپیوٹر سے کھیل سکتے ہیں۔
login-failed = Discord نے اس لاگ اِن کی تصدیق نہیں کی۔ کچھ نہیں بدلا: اسی براؤزر میں دوبارہ شروع کریں۔
login-signed-out = یہ براؤزر سائن آؤٹ ہو گیا ہے۔
login-not-in-activity = Discord آپ کو اس Activity میں نہیں دکھا رہا۔ اسے بند کر کے پھر کھولیں۔
login-unreachable = سرور Discord سے آپ کی شناخت نہیں پوچھ سکا۔ ایک منٹ بعد دوبارہ کوشش کریں۔
login-plays-as-guest = پہلے اپنے جاری کھیل مکمل کریں یا روکیں، پھر لاگ اِن کریں۔ کچھ نہیں بدلا۔

tournament-title = ٹورنامنٹ
tournament-organiser = منتظم: { $name }
tournament-stages = { $count } مرحلے
tournament-stage = مرحلہ { $stage } (کل { $stages })
tournament-final = فائنل
tournament-table = ٹیبل { $number }
tournament-term-points = ہر مرحلے میں تقریباً چار لوگوں کے ٹیبلز پر ایک میچ ہوتا ہے: پہلی پوزیشن کو { $points } پوائنٹس، آخری کو صفر، اور بیچ والوں کو برابر فرق سے۔ بہترین چار فائنل کھیلتے ہیں۔
tournament-term-ties = ٹیبل پر برابری میں راؤنڈز کی بہتر پوزیشنیں دیکھی جاتی ہیں، پھر آخری راؤنڈ۔ فہرست میں حریفوں کے زیادہ اوسط پوائنٹس، پھر پہلے نام لکھوانا۔
tournament-term-time = ہر ٹیبل کے پاس { $time } ہیں، پھر کمپیوٹر راؤنڈ پورا کرتے ہیں۔ جو آخر میں چھوڑ چکا یا غیر حاضر ہو، اسے پوائنٹس نہیں ملتے اور وہ دوبارہ نام لکھوانے تک باہر رہتا ہے۔
tournament-sign-up = نام لکھوانا جاری ہے۔
tournament-starts-when = منتظم یا زیادہ تر کھلاڑی { $button } دبائیں، تب یہ شروع ہوگا۔
tournament-start-votes = ✋ شروع کرنے کے لیے { $needed } میں سے { $votes } تیار۔
tournament-check-in-before = حاضری آغاز سے { $time } پہلے کھلے گی۔
tournament-check-in = حاضری جاری ہے۔ جو حاضری نہیں دے گا، وہ باہر ہو جائے گا۔
tournament-run-over = { $fewest } سے کم لوگوں نے حاضری دی، اس لیے آغاز آگے بڑھا دیا گیا ہے۔
tournament-reminder = ⏰ { $title } شروع ہونے والا ہے ({ $time })۔ حاضری دیں، ورنہ آپ باہر ہو جائیں گے۔
tournament-break = { $stage } مکمل ہوا۔
tournament-paused = ⏸️ ٹورنامنٹ میں وقفہ ہے۔
tournament-won = چیمپئن: { $name }!
tournament-bondi = آج کا { $word }
tournament-bondi-line = { $title }: { $name }۔ ہارے ہوئے راؤنڈ: { $count }
tournament-not-played = کھیلنے کے لیے بہت کم لوگ آئے، اس لیے ٹورنامنٹ منسوخ ہے۔
tournament-final-decides = فائنلسٹوں کی ترتیب فائنل سے طے ہوتی ہے۔ پوائنٹس صرف فائنل تک پہنچاتے ہیں۔
tournament-nobody-left = جنہوں نے کھیلا وہ سب باہر ہو گئے، اس لیے ٹورنامنٹ منسوخ ہے۔
tournament-cancelled = ٹورنامنٹ منسوخ کر دیا گیا۔
tournament-entrants = نام لکھوائے ({ $count }):
tournament-watch = جاری ٹیبلز:
tournament-points = { $count } پوائنٹس
tournament-finalist = فائنلسٹ
tournament-was-removed = نکالے گئے
tournament-final-place = فائنل میں #{ $place }
tournament-checked-in = حاضر
tournament-out = باہر
podium-description = فاتحین، چیمپئن سے شروع: { $names }
csv-description = پوزیشنیں، اسپریڈشیٹ کے لیے
label-starts = آغاز:
label-ends = اختتام:
label-next-stage = اگلا مرحلہ:
label-resumes = کھیل زیادہ سے زیادہ تب دوبارہ شروع ہوگا:
label-time-up = وقت ختم:
label-own-time = آپ کے وقت کے مطابق:
tournament-me-none = آپ اس ٹورنامنٹ میں نہیں ہیں۔
tournament-me-signed-up = آپ کا نام لکھ لیا گیا ہے۔
tournament-me-unchecked = ابھی حاضری دیں، ورنہ آغاز پر آپ باہر ہو جائیں گے۔
tournament-me-ready = آپ شامل ہیں، اور آپ کو آپ کے ٹیبل پر بلایا جائے گا۔
tournament-me-seated = آپ { $table } پر کھیل رہے ہیں۔
tournament-me-out = آپ باہر ہیں: آپ نے چھوڑ دیا، یا چیک اِن یا اپنے ٹیبل پر نہیں تھے۔ اپنے پوائنٹس کے ساتھ واپس آنے کے لیے { $button } دبائیں۔
tournament-me-out-for-good = آپ باہر ہیں: آپ نے چھوڑ دیا، یا چیک اِن یا اپنے ٹیبل پر نہیں تھے۔ اب کوئی مرحلہ باقی نہیں جس میں آپ آ سکیں۔
tournament-me-done = آپ کے کھیل مکمل ہوئے۔ آپ فائنل دیکھ سکتے ہیں۔
tournament-opened = ٹورنامنٹ کھل گیا ہے۔ خود کھیلنے کے لیے اس پر { $button } دبائیں۔
tournament-withdrawn = آپ نے نام واپس لے لیا۔
tournament-withdraw-question = ٹیبل اور ٹورنامنٹ چھوڑیں؟ اس مرحلے کے پوائنٹس نہیں ملیں گے۔
tournament-cancel-question = ٹورنامنٹ منسوخ کریں؟ کوئی چیمپئن نہیں ہوگا۔ جاری راؤنڈ کمپیوٹر پورے کریں گے، اور سارے راؤنڈ لیڈر بورڈ پر رہیں گے۔
tournament-start-question = اعلان کردہ وقت سے پہلے ابھی شروع کریں؟ جو ابھی یہاں نہیں ہیں، ان کا ٹیبل رہ جائے گا۔
tournament-remove-pick = کسی کھلاڑی کو مستقل نکالیں
tournament-removed-them = { $name } کو نکال دیا گیا۔
tournament-over = وہ ٹورنامنٹ ختم ہو چکا ہے۔
tournament-in-use = یہاں پہلے سے ایک ٹورنامنٹ جاری ہے۔
tournament-needs-text-channel = ٹورنامنٹ کے لیے سرور کا ٹیکسٹ چینل چاہیے، جہاں ہر ٹیبل کا تھریڈ کھل سکے۔
tournament-already-in = آپ پہلے سے شامل ہیں۔
tournament-removed = آپ کو اس ٹورنامنٹ سے نکال دیا گیا ہے۔
tournament-full = ٹورنامنٹ بھر گیا ہے: اس میں { $most } لوگ آ سکتے ہیں۔
tournament-too-late = شامل ہونے کے لیے کوئی مرحلہ نہیں بچا۔ آپ دیکھ سکتے ہیں۔
tournament-too-few = شروع کرنے کے لیے { $fewest } لوگ چاہئیں، اور ابھی { $count } ہیں۔
tournament-only-organiser = یہ صرف منتظم یا ماڈریٹر کر سکتا ہے۔
tournament-already-started = ٹورنامنٹ شروع ہو چکا ہے۔
tournament-not-started = ٹورنامنٹ ابھی شروع نہیں ہوا۔
tournament-nobody-to-remove = وہ اس ٹورنامنٹ میں نہیں ہیں۔
tournament-own-opponent = وہ آپ ہی کے ٹیبل پر ہیں، اس لیے اس کے ختم ہونے تک آپ انہیں نہیں نکال سکتے۔
tournament-bad-stages = فائنل سمیت ٹورنامنٹ میں { $fewest } سے { $most } مرحلے ہوتے ہیں۔
tournament-too-far = آغاز زیادہ سے زیادہ { $days } دن بعد ہو سکتا ہے۔
refused-in-tournament = اس ٹیبل پر ٹورنامنٹ بٹھاتا ہے، اور صرف منتظم وقفہ دے سکتا ہے یا کسی کو نکال سکتا ہے۔ دیکھ کوئی بھی سکتا ہے۔
open-tables = آن لائن کھیل
refused-among-strangers = اس میز پر کوئی میزبان نہیں، اور ووٹنگ نہیں ہوتی۔ آپ مینو سے باہر جا سکتے ہیں۔
refused-no-open-tables = یہ سائٹ اجنبیوں کو ساتھ نہیں بٹھاتی۔ کسی دوست کو بلائیں، یا کمپیوٹر سے کھیلیں۔
refused-left-too-often = آج آپ نے کئی آن لائن کھیل راؤنڈ کے بیچ میں چھوڑے ہیں۔ آپ { $minutes } منٹ میں دوبارہ آن لائن کھیل سکیں گے۔ باقی کھیل ابھی کھلے ہیں۔
sitting-call = { $names }، یہ آپ کا ٹیبل ہے۔ پتّوں کے لیے { $button } دبائیں۔
sitting-silent = ⏸️ سب غیر حاضر ہیں۔ جاری رکھنے کے لیے { $button } دبائیں، ورنہ ٹیبل بند ہو جائے گا ({ $time })۔
sitting-over = یہ ٹیبل مکمل ہوا۔ اس کے پوائنٹس ٹورنامنٹ کی فہرست میں ہیں۔
tournament-no-threads = اس مرحلے کی ٹیبلوں کے تھریڈ نہیں بن پا رہے۔ کوشش جاری رہے گی۔
button-sign-up = نام لکھوائیں
button-check-in = حاضری دیں
button-withdraw-entry = نام واپس لیں
button-start-now = ابھی شروع کریں
button-confirm-start = ہاں، ابھی شروع کریں
button-my-place = میری پوزیشن
button-manage = انتظام
button-pause-all = وقفہ دیں
button-resume-all = کھیل جاری رکھیں
button-cancel-tournament = ٹورنامنٹ منسوخ کریں
button-confirm-cancel = ہاں، منسوخ کریں
button-keep = نہیں، رہنے دیں
button-csv = CSV میں لیں
act-tournament = { $by } نے { $place } کے ٹورنامنٹ میں مداخلت کی

season-title = سیزن
season-days = { $first } سے { $last } تک، ٹائم زون { $zone } میں
season-counts = گنے جانے والے کھیل: { $games }۔ اہل ہونے کے لیے راؤنڈ: { $rounds }۔
season-order = اوسط کے مقابلے میں سب سے کم ہارنے والے سب سے اوپر ہیں۔ برابری میں زیادہ کھیلنا، پھر زیادہ جیتے ہوئے میچ، پھر اونچی ریٹنگ دیکھی جاتی ہے۔
season-unqualified = 🌱 { $rounds } سے کم راؤنڈ، اس لیے اہل نہیں
season-champion = 🏆 سیزن کا چیمپئن: { $name }!
season-bondi = سیزن کا { $word }: { $name }
season-no-champion = سیزن ختم ہوا۔ کسی نے اہل ہونے جتنے راؤنڈ نہیں کھیلے۔
season-none = یہاں ابھی کوئی سیزن نہیں ہے۔
season-how = { $permission } والا کوئی بھی { $command } کو نام یا کوئی اور آپشن دے کر اسے شروع کر سکتا ہے۔
season-set = سیزن طے ہو گیا۔ اس کے چیمپئن کا اعلان اسی چینل میں ہوگا۔
season-over = وہ سیزن ختم ہو چکا ہے۔
season-overlaps = ایک اور سیزن { $first } سے { $last } تک ہے۔ دوسرے دن چنیں، یا پہلے اسے چھوٹا کریں۔
season-not-begun = وہ سیزن ابھی شروع نہیں ہوا، اس لیے اس کا کوئی چیمپئن نہیں۔ اسے صرف مٹایا جا سکتا ہے۔
season-pick = دوسرے سیزن
season-end-question = یہ سیزن ابھی ختم کریں؟ اس کا چیمپئن چنا جا سکتا ہے، یا اسے مٹایا جا سکتا ہے۔ دونوں صورتوں میں اس کے کھیل لیڈر بورڈ پر رہیں گے۔
season-backwards = آخری دن پہلے دن سے پہلے آتا ہے۔
season-past = آخری دن گزر چکا ہے۔
season-too-long = سیزن میں زیادہ سے زیادہ { $days } دن ہوتے ہیں۔
season-bad-rounds = اہل ہونے کے راؤنڈ 1 سے { $most } تک کا عدد ہیں۔
button-end-season = سیزن ختم کریں
button-crown = چیمپئن چنیں
button-delete-season = اسے مٹائیں
act-season = { $by } نے سیزن بدلا
week-title = پیر { $day } سے شروع ہونے والا ہفتہ
week-champion = 🏆 ہفتے کا چیمپئن: { $name }
week-bondi = 🃏 ہفتے کا { $word }: { $name }
setting-weekly-post = ہفتہ وار پوسٹ
value-weekly-post-help = ہر پیر، اس چینل میں: ہفتے کا چیمپئن اور ہارنے والا
editor-weekly-place = ہفتہ وار پوسٹ { $channel } میں جاتی ہے۔

setting-zone = ٹائم زون
setting-zone-help = جیسے Asia/Karachi، Dubai یا UTC+5
draft-question = کیا یہ درست ہے؟ آپ کے ہاں کہنے تک کچھ طے نہیں ہوگا۔
draft-start = یہ { $time } پر شروع ہوگا، ٹائم زون { $zone } میں۔
draft-other-zone = دوسرے ٹائم زون کے لیے اسے وقت کے ساتھ لکھیں: 8pm Asia/Karachi۔
draft-season-zone = لیڈر بورڈ کے ہفتے اور مہینے بھی اسی ٹائم زون سے چلیں گے۔
draft-season-changes = اس سے { $name } ({ $first } سے { $last }) بدلے گا۔ نیا سیزن بنانے کے لیے اس کے بعد کا پہلا دن دیں۔
draft-season-new = یہ نیا سیزن ہے۔ باقی سیزن جیسے ہیں ویسے رہیں گے۔
draft-gone = وہ سوال پرانا ہو گیا، اور کچھ نہیں بدلا۔ کمانڈ دوبارہ لکھیں۔
button-confirm = ہاں، درست ہے
doubt-day = وہ تاریخ سمجھ نہیں آئی۔ ایسے لکھیں: 1 March، 2027-03-01 یا tomorrow۔
doubt-time = وہ وقت سمجھ نہیں آیا۔ ایسے لکھیں: 8pm، 20:30 یا tomorrow 21:00۔
doubt-no-time = اس دن کس وقت؟ وقت بھی لکھیں، جیسے 8pm یا 20:30۔
doubt-half = یہ صبح ہے یا شام؟ am یا pm لکھیں۔
doubt-order = کون سا عدد دن ہے اور کون سا مہینہ؟ مہینے کا نام لکھیں، جیسے 3 April۔
doubt-last-word = آخری لفظ نہ کوئی دن ہے، نہ ٹائم زون۔ ایسے لکھیں: tomorrow، friday یا Karachi۔
doubt-hour-or-span = یہ دن کا وقت ہے، یا اب سے اتنے گھنٹے بعد؟ ایسے لکھیں: 20:00 یا in 20 hours۔
doubt-midnight = وہ آدھی رات اس دن کے شروع کی ہے یا آخر کی؟ شروع کے لیے 00:00 لکھیں، آخر کے لیے 23:59۔
doubt-weekday = اس تاریخ کو ہفتے کا دوسرا دن ہے۔ دن یا تاریخ میں سے جو درست ہو، وہی لکھیں۔
doubt-skipped = وہاں وہ وقت آتا ہی نہیں: تب گھڑیاں آگے کی جاتی ہیں۔ دوسرا چنیں۔
doubt-repeated = گھڑیاں پیچھے ہونے سے وہاں وہ وقت دو بار آتا ہے۔ دوسرا چنیں، یا UTC میں لکھیں۔
doubt-past = وہ وقت گزر چکا ہے۔
doubt-zone = وہ ٹائم زون سمجھ نہیں آیا۔ ایسے لکھیں: Asia/Karachi، Dubai یا UTC+5۔
doubt-zone-letters = IST یا CST جیسے حروف کئی ٹائم زونز کے لیے آتے ہیں۔ شہر لکھیں، جیسے Karachi، یا فرق، جیسے UTC+5:30۔
form-name = نام
form-stages = مرحلے
form-start = آغاز
form-start-help = جیسے 8pm یا tomorrow 21:00۔ خود شروع کرنا ہو تو خالی چھوڑیں
form-first = پہلا دن
form-first-help = جیسے 1 March۔ آج کے لیے خالی چھوڑیں
form-last = آخری دن
form-last-help = ایک مہینے کے لیے خالی چھوڑیں
form-qualify = اہل ہونے کے راؤنڈ

## Presence, claims to seats, and alerts

deal-absent = سیٹ ہے، مگر ابھی یہاں نہیں: { $names }۔
deal-unseated = یہاں ہیں، مگر سیٹ نہیں لی: { $names }۔
deal-newcomer = کسی نے لنک کھولا ہے، مگر ابھی شامل نہیں ہوا۔
claim-waiting = آپ نے { $name } کے طور پر کھیلنے کو کہا ہے۔ مالک یا سیٹ پر بیٹھے کسی کھلاڑی کو منظوری دینی ہوگی۔ انہیں اپنا نمبر بتائیں: { $number }۔
claim-declined = { $name } کے طور پر کھیلنے کی آپ کی درخواست رد کر دی گئی۔
claim-question = کوئی دوسرے براؤزر سے کہہ رہا ہے کہ وہ { $name } ہے۔ اسے اس سیٹ کے پتّے دکھیں گے۔ اس کا نمبر { $number } ہے۔
claim-approved = { $name } کی سیٹ اب دوسرے براؤزر سے چل رہی ہے۔
claim-approved-own = آپ کی سیٹ دوسرے براؤزر کو دی گئی۔
claim-approver = { $name } نے منظوری دی۔
time-left = { $time } باقی
alert-turn = آپ کی باری
alert-time-short = آپ کا وقت ختم ہو رہا ہے
alert-table-opened = { $name } نے ٹیبل کھولی ہے
alert-check-in = ابھی حاضری دیں
alert-tournament-seat = آپ کی ٹیبل تیار ہے

## Puzzles

puzzle-get-out = ایک پتّا آپ کی جان چھڑاتا ہے، سامنے والا کچھ بھی چلے۔ وہ ڈھونڈیں۔
puzzle-stay-safe = ایک پتّا ایسا ہے جس سے یہ ہاتھ یقیناً نہیں اٹھانا پڑے گا۔ وہ ڈھونڈیں۔
puzzle-do-better = یہاں آپ نے کبھی ایک مہنگی چال چلی تھی۔ بہتر پتّا ڈھونڈیں۔
puzzle-holds = { $name } کے پاس { $cards } ہے۔
puzzle-lacks = { $name } کے پاس { $suits } نہیں۔
puzzle-unseen = دوسروں میں کسی نہ کسی کے پاس: { $cards }۔
puzzle-right = 👍 درست۔
puzzle-wrong = 💡 درست پتّا { $card } تھا۔

## The daily deal. A result is shared, so it must tell nothing of the cards.

daily-name = آج کی بازی
daily-title = آج کی بازی #{ $number }
daily-counted = ایک ہی موقع
daily-place = { $place ->
    [1] 🥇
    [2] 🥈
    [3] 🥉
   *[other] 🃏
} { $seats } میں سے نمبر { $place }
daily-pick-ups = { $count } بار پتّے اٹھائے
daily-given-up = 🏳️ بیچ میں چھوڑ دی
daily-streak = 🔥 لگاتار { $count } دن
daily-everyone = آج سب کا نتیجہ
daily-this-server = اس سرور میں
daily-in-place = نمبر { $place }: { $count }
daily-next = اگلی بازی: { $time }
daily-practise = مشق کے لیے پھر کھیلیں
daily-playing = { $name } کی بازی چل رہی ہے۔ پتّے چینل میں نہیں دکھائے جاتے، تاکہ آپ بھی یہی بازی کھیل سکیں۔
daily-over = { $daily } سے دیکھیں کہ باقی لوگ کیسا کھیلے۔
daily-in-play = آج کی بازی آپ کہیں اور شروع کر چکے ہیں۔ اسے وہیں پورا کریں۔
daily-in-channel = آج کی بازی آپ { $channel } میں شروع کر چکے ہیں۔ اسے وہیں پورا کریں۔
