### Model-translated from locales/en, and not checked by a native speaker. The glossary is in bondi.ftl.

web-home = ہوم
web-close = بند کریں
web-go-back = واپس
web-done = ہو گیا
web-save = محفوظ کریں
web-keep-old-value = جیسا تھا ویسا رہنے دیں
web-continue = آگے بڑھیں
web-loading = لوڈ ہو رہا ہے…
web-unreachable = سرور سے رابطہ نہیں ہو رہا۔ اپنا کنکشن دیکھ کر پھر کوشش کریں۔
web-no-such-page = ایسا کوئی صفحہ نہیں ہے۔
web-no-way-in = یہ کھل نہیں سکتا
web-to-my-games = میرے کھیلوں پر جائیں
web-card = { $suit ->
    [S] حکم
    [H] پان
    [D] اینٹ
   *[C] چڑیا
} { $rank ->
    [A] کا یکّا
    [K] کا بادشاہ
    [Q] کی بیگم
    [J] کا غلام
   *[other] کا { $rank }
}
web-tagline = بھابھی، گیٹ اوے، ٹھلا، گدھا۔ آخر میں پتّے آپ کے پاس نہ رہ جائیں۔
web-play-now = ابھی کھیلیں
web-play-with-friends = دوستوں کے ساتھ کھیلیں
web-learn = سیکھیں
web-about-tactics = بہتر کھیلنے کے چھ طریقے
web-puzzles = پہیلیاں
web-about-puzzles = ایک درست پتّا ڈھونڈیں
web-about-daily = سب کے لیے وہی پتّے، اور ایک ہی موقع
web-daily-rules = تین مشکل کمپیوٹروں سے Bondi کا ایک راؤنڈ، اشاروں کے بغیر۔ جتنی جلدی ہو سکے جان چھڑائیں۔ آپ کی ریٹنگ نہیں بدلے گی۔
web-play-daily = آج کی بازی کھیلیں
web-counted-try = آج آپ کا نتیجہ
web-daily-unsent = آن لائن آتے ہی دکھے گا کہ باقی لوگ کیسا کھیلے۔
web-place = نمبر { $place }
web-outgrown = { $level } اب آپ کے لیے آسان ہے۔ { $next } آزمائیں
web-puzzle-number = پہیلی { $number } از { $count }
web-my-mistakes = میری اپنی چالیں
web-medium = درمیانہ
web-rules-and-tips = اصول اور مشورے
web-in-progress = میرے جاری کھیل
web-waiting-for-you = آپ کا انتظار ہے
web-my-rooms = میرے کمرے
web-against-computers = کمپیوٹر کے خلاف
web-statistics = اعداد و شمار
web-this-game = یہ کھیل
web-seat-count = { $count } سیٹیں
web-round-count = { $count } راؤنڈ
web-to-points = { $count } پوائنٹ تک
web-new-room = نیا کمرہ
web-all-matches = میرے سارے میچ
web-my-place = { $seats } میں آپ کی پوزیشن { $place }
web-how-to-play = کیسے کھیلیں
web-step-follow = وہی رنگ چلیں۔ سب چل سکیں تو وہ پتّے باہر۔
web-step-cut = رنگ نہ ہو تو کسی بھی پتّے سے کاٹیں۔ سب سے بڑے پتّے والا سب اٹھائے گا۔
web-step-last = آخر میں جس کے پاس پتّے بچیں، وہ ہارا۔
web-suggested-name = { $number ->
    [1] کوئل
    [2] مینا
    [3] بلبل
    [4] بگلا
    [5] طوطا
    [6] مور
    [7] شاہین
    [8] تیتر
    [9] فاختہ
   *[10] سارس
}
web-room = کمرہ
web-your-name = آپ کا نام
web-invite = بلائیں
web-invite-link = دعوت کا لنک
web-invitation-label = دعوت نامہ
web-invitation = آؤ، میرے ساتھ بونڈی کھیلو! ایک ٹیپ میں سیٹ، بغیر اکاؤنٹ کے۔
web-invitation-to = { $room }: آؤ، بونڈی کھیلو! ایک ٹیپ میں سیٹ، بغیر اکاؤنٹ کے۔
web-invitation-time = اگلا کھیل: { $time }۔
web-room-name = کمرے کا نام
web-about-lock = تب لنک سے کوئی نیا نہیں آ سکتا۔
web-free-seat = خالی سیٹ
web-new-to-it = پہلی بار کھیل رہے ہیں؟
web-back-to-table = ٹیبل پر واپس
web-check-field = اسے دیکھ لیں: { $field }
web-about-players = کمپیوٹر شامل کریں، یا کسی کو مشوروں کے ساتھ بغیر گھڑی کھیلنے دیں
web-helped = مشورے، اور کوئی گھڑی نہیں
web-about-help = سب سے چھوٹے یا سب سے بڑے کے لیے۔ یہ سب کو نظر آتا ہے، اور اس سیٹ کی ریٹنگ نہیں بڑھتی۔
web-nobody = کوئی نہیں
web-copy = کاپی
web-copied = کاپی ہو گیا
web-share = بھیجیں
web-qr = QR کوڈ
web-local-link = یہ لنک صرف اسی کمپیوٹر پر چلتا ہے۔ فون شامل کرنے کا طریقہ مینوئل میں ہے۔
web-at-the-table = ٹیبل پر
web-in-this-room = اس کمرے میں
web-host = میزبان
web-you = آپ
web-guest = مہمان
web-computer = کمپیوٹر
web-empty-seats = { $count ->
    [one] 1 خالی سیٹ
   *[other] { $count } خالی سیٹیں
}، دوستوں یا کمپیوٹر کے لیے
web-no-table = ابھی کوئی ٹیبل نہیں کھلی۔ اگلی کے اصول پچھلی جیسے ہی ہوں گے۔
web-no-seat = اس ٹیبل پر آپ کے لیے سیٹ نہیں۔ آپ دیکھ سکتے ہیں، اور اگلی میں شامل ہو سکتے ہیں۔
web-waiting-for-host = { $name } کے بانٹنے کا انتظار ہے۔
web-lock = تالا لگائیں
web-is-locked = کمرے پر تالا ہے: لنک سے کوئی نیا نہیں آ سکتا۔
web-new-link = نیا لنک
web-new-link-question = پرانے لنک سے کوئی نیا نہیں آ سکے گا۔ جو کمرے میں ہیں وہ رہیں گے۔
web-remove = نکالیں
web-readmit = واپس آنے دیں
web-removed = نکالے گئے
web-remove-question = جب تک آپ واپس نہ آنے دیں، { $name } اس کمرے سے باہر رہیں گے۔ وہ کسی اور نام سے نہ لوٹیں، اس کے لیے کمرہ لاک کریں یا نیا لنک بنائیں۔
web-remove-guest-question = { $name } کی سیٹ چلی جائے گی، اور میزبان کی اجازت کے بغیر وہ واپس نہیں آ سکیں گے۔
web-unseat-question = { $name } کی سیٹ چلی جائے گی، اور وہ اس ٹیبل پر واپس نہیں آ سکیں گے۔ وہ کمرے میں رہیں گے۔
web-leave-room = کمرہ چھوڑیں
web-leave-room-question = یہ آپ کی فہرست سے ہٹ جائے گا، اور واپس آنے کے لیے اس کا لنک چاہیے ہوگا۔ آپ کے نتائج رہیں گے۔
web-new-game = نیا کھیل
web-replace-question = اس میچ کے سب کھلاڑی غیر حاضر ہیں۔ نیا کھیل اسے ہمیشہ کے لیے بند کر دے گا۔ جو راؤنڈ پورے ہوئے وہ ریکارڈ میں رہیں گے۔
web-rematch-open = { $name } کو ایک اور میچ کھیلنا ہے۔
web-rematch-seated = اس میں آپ کی سیٹ ہے۔
web-not-here = یہاں نہیں
web-deal-now = ابھی بانٹیں؟
web-deal-anyway = پھر بھی بانٹیں
web-past-matches = پچھلے میچ
web-no-matches = یہاں ابھی کوئی میچ پورا نہیں ہوا۔
web-review = میرا پچھلا راؤنڈ
web-places = ہر راؤنڈ میں پوزیشن: { $places }
web-connection = کنکشن
web-connecting = رابطہ ہو رہا ہے…
web-reconnecting = دوبارہ رابطہ ہو رہا ہے…
web-lost = کنکشن ٹوٹا ہوا ہے۔ بحال ہونے پر پھر کوشش کریں۔
web-still-waiting = جواب کا انتظار ہے…
web-no-answer = سرور جواب نہیں دے رہا۔ اپنا کنکشن دیکھیں۔ یہ صفحہ کوشش کرتا رہے گا۔
web-sockets-blocked = سرور جواب دے رہا ہے، مگر لائیو کنکشن (WebSocket) کہیں رک رہا ہے۔ موبائل ڈیٹا یا دوسرا نیٹ ورک آزمائیں۔ ہر جگہ یہی ہو تو یہ سائٹ چلانے والے کو بتائیں۔
web-browser-too-old = یہ براؤزر Bondi کے لیے بہت پرانا ہے۔ Safari 15.4 یا Chrome 100 چاہیے۔ اسے اپ ڈیٹ کریں، یا یہ لنک دوسرے براؤزر میں کھولیں۔
web-your-turn = آپ کی باری
web-your-hand = آپ کے پتّے
web-players = کھلاڑی
web-menu = مینو
web-history = اب تک کا کھیل
web-led = رنگ
web-voids = جو رنگ نہیں ہیں
web-plays = { $name } نے { $card } چلا
web-you-play = آپ نے { $card } چلا
web-picks-up = { $name } نے { $count } اٹھائے
web-you-pick-up = آپ نے { $count } اٹھائے
web-undo = میری پچھلی چال واپس لیں
web-skip = آگے بڑھائیں
web-tap-to-skip = جلدی کے لیے ٹیبل دبائیں
web-next-round = اگلا راؤنڈ
web-review-it = جائزہ
web-still-reading = { $names } کا انتظار ہے
web-phrase = { $reaction ->
   *[good-luck] قسمت ساتھ دے!
    [well-played] کیا چال ہے!
    [not-again] پھر سے نہیں!
    [sorry] معاف کرنا!
    [one-moment] ایک منٹ
    [one-more] ایک اور؟
}
web-out = جان چھوٹی، پوزیشن { $place }
web-away = غیر حاضر
web-score = اسکور { $score }
web-two-of = آپ کے پاس دو ہیں
web-wait-for = { $name } کے چلنے کا انتظار کریں۔
web-mark = { $card } چن رکھیں
web-marked = چنا ہوا
web-mark-help = یہ تبھی چلے گا جب اصول کے مطابق ہو اور سب سے بڑا پتّا وہی رہے۔ ہٹانے کے لیے اسے پھر دبائیں۔
web-mark-dropped = { $card } نہیں چلا: ہاتھ بدل گیا ہے، یا یہ اصول کے مطابق نہیں۔
web-paused = سب کی رضامندی سے وقفہ۔
web-deserted = وقفہ: سب غیر حاضر ہیں۔
web-you-are-away = آپ کچھ دیر غیر حاضر رہے۔
web-back = میں واپس آ گیا
web-watching = آپ دیکھ رہے ہیں۔ آپ اگلے میچ میں شامل ہو سکتے ہیں۔
web-join-late = شامل ہوں، اگلی بانٹ پر آپ کو کمپیوٹر کی سیٹ ملے گی۔
web-pause = وقفہ
web-stop = میچ ختم کریں
web-close-table-question = کمرے کے مالک کے طور پر آپ یہ ٹیبل سب کے لیے بند کر رہے ہیں۔ اگلی ٹیبل کمرے کے اپنے اصولوں سے شروع ہوگی۔
web-close-table = ٹیبل بند کریں
web-stop-question = پتّا چلنے کے بعد ابھی ختم کریں گے تو کمپیوٹر یہ راؤنڈ پورا کریں گے، اور یہ گنا جائے گا۔
web-kick-question = یہ ایک ووٹ ہے۔ باقیوں میں سے زیادہ تر مان گئے، تو { $name } یہ راؤنڈ پورا کریں گے، پھر میچ اور کمرے سے باہر ہو جائیں گے۔
web-remove-player-question = { $name } یہ راؤنڈ پورا کریں گے، پھر میچ اور کمرے سے تب تک باہر رہیں گے جب تک آپ انہیں واپس نہ آنے دیں۔
web-kick-seat-question = یہ ایک ووٹ ہے۔ باقیوں میں سے زیادہ تر مان گئے، تو { $name } یہ راؤنڈ پورا کریں گے، پھر سیٹ کمپیوٹر لے لے گا۔
web-reactions = ردِعمل
web-reaction = { $reaction ->
   *[laugh] ہنسی
    [clap] بہت خوب
    [shock] ارے نہیں
    [cry] رونا
    [devil] پھنس گئے
    [hurry] جلدی کرو
}
web-preferences = سیٹنگز
web-this-device = اس ڈیوائس پر
web-theme = تھیم
web-large-cards = بڑے پتّے
web-dark = گہری
web-light = ہلکی
web-suit-colours = پتّوں کے رنگ
web-sound = آواز
web-vibration = وائبریشن
web-my-data = میرا ڈیٹا
web-about-data = آپ کی سیٹیں ایک کوکی میں رہتی ہیں۔ سرور آپ کے نام، سیٹنگز اور نتائج رکھتا ہے، اور { $days } دن استعمال نہ ہونے پر کمرے کو، یا Discord سے لاگ ان نہ کرنے والے کھلاڑی کو مٹا دیتا ہے۔ کوئی ٹریکنگ نہیں ہوتی۔
web-nothing-stored = آپ کے بارے میں کچھ محفوظ نہیں ہے۔
web-erase-question = آپ کی سیٹنگز، نام اور نتائج مٹا دیے جائیں؟ آپ ہر کھیل اور کمرے سے بھی نکل جائیں گے۔ مٹا ہوا ڈیٹا واپس نہیں آ سکتا۔
web-erased = آپ کا ڈیٹا مٹا دیا گیا۔
web-sign-out = سائن آؤٹ
web-sign-out-question = یہ براؤزر آپ کو بھول جائے گا۔ اپنے کھیل واپس پانے کے لیے کسی دوسری ڈیوائس کا کوڈ یا Discord کا لنک چاہیے ہوگا۔
web-another-device = دوسری ڈیوائس استعمال کریں
web-give-pass = میرے کھیل کہیں اور لے جائیں
web-give-pass-help = یہاں سے کوڈ لیں، اور اسے دوسری ڈیوائس یا انسٹال کی ہوئی ایپ میں ڈالیں۔
web-get-code = کوڈ لیں
web-pass-help = یہ { $minutes } منٹ کے اندر ایک ہی بار چلے گا۔ جس کے پاس یہ ہو وہ آپ کے نام سے کھیل سکتا ہے۔
web-pass-link = میری دوسری ڈیوائس کے لیے لنک
web-take-pass = میرے کھیل یہاں لائیں
web-code = کوڈ
web-pass-found = اس براؤزر کو اس کھلاڑی کی سیٹیں، کمرے اور نتائج ملیں گے۔ وہ آپ کے ہوں تبھی آگے بڑھیں۔
web-pass-replaces = یہ اب { $name } نہیں رہے گا۔ ان کے کھیل صرف ان دوسری ڈیوائسوں پر رہیں گے جن پر وہ پہلے سے ہیں۔
web-continue-as = { $name } بن کر آگے بڑھیں
web-personal-link = میرا ذاتی لنک
web-personal-link-help = جب تک آپ اسے واپس نہ لیں، یہ کسی بھی براؤزر میں آپ کے کھیل کھولتا ہے۔ جس کے پاس یہ ہو وہ آپ کے نام سے کھیل سکتا ہے، اس لیے اسے اپنے پاس ہی رکھیں۔
web-personal-link-shown-once = لنک صرف بنتے وقت دکھتا ہے۔ اسے کسی ذاتی جگہ محفوظ کر لیں۔
web-make-personal-link = میرا لنک بنائیں
web-replace-personal-link = پرانا لنک بند ہو جائے گا۔ جن براؤزروں نے اسے استعمال کیا ہے وہ سائن اِن رہیں گے۔
web-withdraw-personal-link = لنک بند ہو جائے گا، اور اسے استعمال کرنے والے باقی سب براؤزر سائن آؤٹ ہو جائیں گے۔

web-no-engine = صفحے کا یہ حصہ لوڈ نہیں ہو سکا۔ کنکشن دیکھیں اور دوبارہ کوشش کریں۔
web-engine-too-old = یہ براؤزر آف لائن کھیل یا ری پلے نہیں چلا سکتا۔ سرور والے کھیل معمول کے مطابق چلیں گے۔
web-too-many-offline = اس ڈیوائس پر { $count } ادھورے کھیل ہیں۔ ایک پورا کریں، یا ہوم پیج پر ایک ہٹائیں۔
web-discard-game = کھیل ہٹائیں
web-discard-game-question = یہ ادھورا کھیل اس ڈیوائس سے مٹ جائے گا۔ اس کے مکمل راؤنڈ آپ کے اعداد و شمار میں رہیں گے۔
web-not-on-device = وہ کھیل اس ڈیوائس پر نہیں۔ آف لائن کھیل وہیں کھلتا ہے جہاں بانٹا گیا تھا۔
web-on-device = آف لائن کھیل
web-offline-games = اس ڈیوائس کے کھیل
web-about-offline = آف لائن کھیل، ان کے نتائج اور آپ کی پہیلیاں صرف یہیں رہتی ہیں۔ وہ کسی سرور پر نہیں۔
web-cut-off = سرور تک رسائی نہیں۔ آپ پھر بھی کمپیوٹر سے کھیل سکتے ہیں اور سیکھ سکتے ہیں۔
web-export-offline = انہیں ڈاؤن لوڈ کریں
web-erase-offline = انہیں مٹائیں
web-erase-offline-question = اس ڈیوائس کے تمام آف لائن کھیل اور نتائج مٹائیں؟ یہ واپس نہیں ہو سکتا۔
web-offline-erased = وہ مٹا دیے گئے۔
web-unsaved = اس ڈیوائس کی اسٹوریج بھری یا بند ہے۔ کھیل جاری رکھ سکتے ہیں، مگر صفحہ بند کرنے پر پچھلی چالیں ضائع ہو جائیں گی۔
web-must-update = صفحے کا ایک حصہ لوڈ نہیں ہوا، شاید نیا ورژن آیا ہے۔ ریفریش کرنے سے کوئی کھیل ضائع نہیں ہوتا۔
web-replay = ری پلے
web-open-replay = راؤنڈ چال بہ چال دیکھیں
web-review-round = راؤنڈ { $round } کا جائزہ
web-chance-of-losing = ہارنے کا امکان: { $percent }
web-step-back = ایک چال پیچھے
web-step-on = ایک چال آگے
web-move = چال
web-next-costly = مہنگی چال
web-play-on = یہاں سے کھیلیں
web-practice = یہاں سے کھیلنا مشق ہے، اور درج نہیں ہوتا۔
web-autoplay = راؤنڈ چلائیں
web-play-out = { $move } کے بعد دیکھیں
web-the-take = پتّے لینے
web-other-line = { $move } کے بعد کھیل یوں چل سکتا تھا
web-back-to-round = جو ہوا، اس پر لوٹیں
web-show-me = دکھائیں
web-you-played = آپ نے چلا
web-better = بہتر
web-about-replay-link = لنک میں اس راؤنڈ کا ہر پتہ ہے، کوئی نام نہیں۔ اسے واپس نہیں لیا جا سکتا۔
web-log-in = Discord سے لاگ اِن کریں
web-about-login = اس براؤزر کے آپ کے کمرے اور نتائج ہمیشہ کے لیے آپ کے Discord اکاؤنٹ سے جڑ جائیں گے۔ پھر آپ کے دوسرے ڈیوائسز کو بھی لاگ اِن کرنا ہوگا۔
web-logged-in = آپ { $name } کے طور پر لاگ اِن ہیں۔
web-no-table-here = اس چینل میں کوئی کھیل جاری نہیں۔ وہاں { $start } لکھیں، کھیل یہاں نظر آئے گا۔
web-to-the-table = اس چینل کی ٹیبل پر جائیں
web-activity-refused = آپ کی نشست ڈھونڈنے کے لیے Bondi کو Discord سے آپ کا نام چاہیے۔ اجازت دیں، یا چینل کے بٹنوں سے کھیلیں۔

web-new-tournament = نیا ٹورنامنٹ
web-open-sign-up = نام لکھوانا شروع کریں
web-no-tournament = اس کمرے میں ابھی تک کوئی ٹورنامنٹ نہیں ہوا۔ کمرے کا کوئی بھی رکن کھول سکتا ہے۔
web-how-it-works = پوائنٹس اور برابری کے اصول
web-standings = پوزیشنیں
web-to-my-table = میرے ٹیبل پر جائیں
web-to-tournament = ٹورنامنٹ پر جائیں
web-to-room = کمرے میں جائیں
web-keep-open = یہ صفحہ کھلا رکھیں: یہ آپ کو آپ کے ٹیبل پر لے جائے گا۔
web-remove-entrant = { $name } مستقل طور پر ٹورنامنٹ سے باہر ہوں گے۔ مکمل مرحلے ویسے ہی رہیں گے۔
web-stage-points = ہر مرحلے کے پوائنٹس: { $points }
web-set-season = سیزن شروع کریں یا بدلیں
web-earlier-tournaments = پچھلے ٹورنامنٹ
web-in-time = { $time } میں
web-owner-sets-season = کمرے کا مالک اسے شروع کر سکتا ہے۔

## Getting a seat back

web-already-here = میں پہلے سے اس ٹیبل پر ہوں
web-who-are-you = آپ کون ہیں؟
web-claim-help = اگر آپ دوسرے براؤزر یا ایپ سے شامل ہوئے تھے تو اپنا نام چنیں۔ کسی دوسرے کھلاڑی کی منظوری کے بعد یہ براؤزر آپ کی سیٹ چلائے گا۔
web-namesake-question = { $name } پہلے سے اس کمرے میں ہے۔ کیا وہ آپ ہی ہیں، دوسرے براؤزر میں؟
web-that-is-me = وہ میں ہوں
web-someone-else = میں کوئی اور ہوں
web-seat-requests = سیٹ کی درخواستیں
web-approve = منظور کریں
web-decline = انکار کریں
web-not-me = وہ میں نہیں
web-drop-aliases = میری سیٹ واپس لیں
web-drop-aliases-question = اس کمرے میں جن دوسرے براؤزروں کو آپ کی سیٹ دی گئی تھی، ان سے وہ ہٹ جائے گی۔
web-give-up-seat-question = یہ براؤزر وہ سیٹ چلانا بند کر دے گا۔ جو براؤزر پہلے شامل ہوا تھا، سیٹ اسی کے پاس رہے گی۔

## Alerts

web-alerts = اطلاعات
web-alerts-for-table = جب باقی لوگ آپ کا انتظار کر رہے ہوں تو یہ ڈیوائس آپ کو اطلاع دے سکتی ہے، صفحہ بند ہونے پر بھی۔
web-alerts-for-slow-game = سست کھیل میں آپ یہ صفحہ بند کر سکتے ہیں، اور چال آنے پر اطلاع پا سکتے ہیں۔
web-alerts-for-tournament = حاضری کھلنے پر اور آپ کی ٹیبل تیار ہونے پر یہ ڈیوائس آپ کو اطلاع دے سکتی ہے۔
web-alerts-turn-on = اطلاعات چالو کریں
web-alerts-turn-off = اطلاعات بند کریں
web-not-now = ابھی نہیں
web-alerts-need-install = iPhone یا iPad پر پہلے Bondi انسٹال کرنا ہوگا: Share دبائیں، پھر Add to Home Screen۔ اپنے کھیل اس میں دوسری ڈیوائس والے کوڈ سے لائیں۔
web-alerts-blocked = یہ براؤزر اس سائٹ کی اطلاعات کی اجازت نہیں دے رہا۔ آپ اس کی سیٹنگز میں اجازت دے سکتے ہیں۔
web-alerts-unavailable = یہاں اطلاعات کام نہیں کرتیں۔ ان کے لیے HTTPS والی سائٹ اور Chrome، Firefox یا Safari 16.4 جیسا پورا براؤزر چاہیے۔
web-alerts-failed = یہ براؤزر اطلاعات چالو نہیں کر سکا۔ اپنا کنکشن دیکھ کر پھر کوشش کریں۔
web-alert-turn = جب میری چال ہو
web-alert-time-short = جب سست کھیل میں وقت کم بچے
web-alert-table-opened = جب کوئی دوست ٹیبل کھولے
web-alert-next-game = طے شدہ کھیل سے ذرا پہلے
web-alert-tournament = ٹورنامنٹ کی حاضری اور سیٹیں

## A room's next game

web-plan-game = کھیل کی شام طے کریں
web-next-game = اگلا کھیل
web-weekly-game = ہمارا ہفتہ وار کھیل
web-no-next-game = کوئی کھیل طے نہیں ہے۔
web-your-time = { $time }، آپ کے وقت کے مطابق
web-day-and-time = دن اور وقت
web-every-week = ہر ہفتے
web-change-plan = اسے بدلیں
web-call-off = اسے منسوخ کریں
web-call-off-question = کھیل کمرے سے ہٹ جائے گا، اور کسی کو یاد نہیں دلایا جائے گا۔ جس کیلنڈر میں شامل ہے، اس میں رہے گا۔
web-add-to-calendar = میرے کیلنڈر میں ڈالیں
web-remind-me = مجھے یاد دلائیں
web-will-remind = یہ ڈیوائس 15 منٹ پہلے یاد دلائے گی۔
web-calendar-reminds = تب آپ کا کیلنڈر 15 منٹ پہلے یاد دلائے گا۔

## The end of a match

web-your-rating = آپ کی ریٹنگ
web-not-rated = اس میچ سے یہ نہیں بدلی۔
web-no-round-finished = کوئی راؤنڈ پورا نہیں ہوا۔
web-send-picture = تصویر بھیجیں
web-save-picture = تصویر محفوظ کریں
web-tease = { $number ->
    [0] کسی کو تو پتّے سنبھالنے تھے۔
    [1] پتّوں سے اتنا پیار کہ چھوٹے ہی نہیں۔
    [2] اب چائے انہی کی طرف سے۔
    [3] کیا خزانہ جمع کیا ہے!
   *[4] اگلی بار پتّے کون پھینٹے گا، معلوم ہے۔
}

## Records

web-records = نتائج اور ریکارڈ
web-no-records = ایک راؤنڈ پورا ہوتے ہی نتائج یہاں آئیں گے۔
web-everywhere = میرے سارے کھیل
web-where = کہاں
web-rating = ریٹنگ
web-early-rating = ابتدائی اندازہ
web-settling = ابھی ابتدائی اندازہ، { $count } اور راؤنڈ تک
web-best = بہترین: { $figure }
web-rounds-played = کھیلے راؤنڈ
web-rounds-lost = ہارے راؤنڈ
web-matches-won = جیتے میچ
web-lost-against-average = { $rate } فیصد راؤنڈ ہارے۔ انہی ٹیبلز پر عام کھلاڑی { $par } فیصد ہارتا۔
web-lost-in-short = ہار { $rate } فیصد، اوسط { $par } فیصد
web-about-bars = ہر پٹی ہارے ہوئے راؤنڈز کا حصہ ہے، اور اس پر نشان اوسط ہے۔
web-first-outs = سب سے پہلے جان چھوٹی
web-streak = لگاتار بچے
web-cuts-given = کاٹ لگائی
web-cuts-taken = کاٹ کھائی
web-biggest-pile = سب سے بڑی ڈھیری اٹھائی
web-cuts-by = { $name } کی کاٹ
web-together = ساتھ میں
web-finished-ahead = آگے رہے
web-about-figures = ریٹنگ کیسے بنتی ہے
web-verdict = { $verdict ->
    [better] اوسط سے کم ہار
   *[average] اوسط کے قریب
    [worse] اوسط سے زیادہ ہار
}

## A television

web-show-on-tv = ٹی وی پر دکھائیں
web-watch-here = اس اسکرین کو ٹی وی بنائیں
web-tv-open = ٹی وی کے براؤزر میں کھولیں
web-tv-type = اور یہ کوڈ لکھیں:
web-about-tv = کوڈ { $minutes } منٹ کے اندر ایک بار چلتا ہے۔ ٹی وی صرف دیکھتا ہے، اور کسی کے پتّے نہیں دکھاتا۔
web-new-code = نیا کوڈ
web-tv-is-on = آپ کا ٹی وی یہ کمرہ دکھا رہا ہے۔
web-tv-stop = دکھانا بند کریں
web-tv-code-help = کمرے میں کسی فون پر «ٹی وی پر دکھائیں» دبائیں۔ پھر اس کا کوڈ یہاں لکھیں۔
web-show-table = ٹیبل دکھائیں
web-scan-to-join = سیٹ کے لیے اسکین کریں
web-full-screen = پوری اسکرین

## Open tables

web-play-online = آن لائن کھیلیں
web-finding-players = کھلاڑی ڈھونڈ رہے ہیں
web-computers-fill-in = { $seconds } سیکنڈ میں خالی نشستوں پر کمپیوٹر کھلاڑی بیٹھیں گے۔
web-your-pseudonym = یہاں آپ { $name } ہیں۔ دوسروں کو صرف یہی نام اور آپ کا چہرہ نظر آتا ہے۔
web-seat-given-up = اس میز پر آپ کی نشست نہیں ہے۔ صفحہ چند سیکنڈ بند رہے تو نشست خالی کر دی جاتی ہے۔

## The About page

web-about-site = اس سائٹ کے بارے میں
web-site-runs = یہ سائٹ Bondi { $version } چلاتی ہے، جو ایک مفت اور اوپن سورس تاش کا کھیل ہے۔
web-contact = رابطہ
web-no-contact = اس سائٹ کو چلانے والے نے کوئی رابطہ نہیں دیا۔
web-what-is-stored = کیا محفوظ کیا جاتا ہے
web-stored-games = آپ کے کھیلنے کے نام، آپ کی ترجیحات، آپ کے کمرے، اور آپ کے کھیلوں کے پتے، نتائج اور ریٹنگ۔
web-stored-discord = اگر آپ Discord پر کھیلتے ہیں یا اس سے لاگ اِن کرتے ہیں: آپ کی Discord آئی ڈی اور نام، جن سرورز اور چینلز میں آپ کھیلتے ہیں، اور ان کے کھیلوں سے کوئی پابندی۔ بوٹ آپ کے پیغامات نہیں پڑھ سکتا۔
web-stored-browser = ایک کوکی آپ کے براؤزر کو پہچانتی ہے۔ اطلاعات آن کرنے پر ان کا پتہ بھی محفوظ ہوتا ہے۔ آپ کا IP پتہ صرف حد سے زیادہ درخواستیں روکنے کے کام آتا ہے، اور کبھی محفوظ نہیں ہوتا۔
web-who-sees-it = اسے کون دیکھتا ہے
web-shared-players = آپ کے کمرے یا Discord سرور کے لوگ وہاں آپ کا نام اور نتائج دیکھتے ہیں۔ اجنبیوں کو صرف ایک بنایا ہوا نام نظر آتا ہے۔ آپ اپنی ترجیحات میں خود کو لیڈر بورڈ سے چھپا سکتے ہیں۔
web-shared-nobody = سائٹ چلانے والا سب محفوظ شدہ دیکھ سکتا ہے۔ یہاں کوئی اشتہار یا ٹریکر نہیں۔ ڈیٹا صرف Discord کو جاتا ہے، اگر آپ اسے استعمال کریں، اور آپ کے براؤزر کی اطلاعاتی سروس کو، جو اسے پڑھ نہیں سکتی۔
web-how-long = یہ کب تک رکھا جاتا ہے
web-kept-unused = بغیر اکاؤنٹ والا کھلاڑی { $days } دن نہ آنے پر مٹا دیا جاتا ہے، اور کمرہ بھی۔ باقی تب تک رہتا ہے جب تک آپ اسے نہ مٹائیں۔
web-kept-backups = مٹایا گیا ڈیٹا باقاعدہ بیک اپ میں مزید { $days } دن رہ سکتا ہے۔
web-erase-any-time = آپ کسی بھی وقت اپنا ڈیٹا ڈاؤن لوڈ کر یا مٹا سکتے ہیں، یہاں میرا ڈیٹا میں، یا Discord پر بوٹ کی ترجیحات میں۔ مکمل کھیل پھر آپ کے نام کے بغیر رہتے ہیں۔
