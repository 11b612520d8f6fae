var e=`list-separator = { ", " }
name-you = आप
helped = 🌱 { $name } को हिंट मिलेंगे और समय की सीमा नहीं होगी। उनकी रेटिंग नहीं बढ़ेगी।
helped-you = 🌱 आपको हिंट मिलेंगे और समय की सीमा नहीं होगी। आपकी रेटिंग नहीं बढ़ेगी।
presence-idle = 💤 { $name } अभी यहाँ नहीं हैं।
round-over = 🏁 { $round } खत्म।
duration-hours =
    { $count ->
        [one] { $count } घंटा
       *[other] { $count } घंटे
    }
duration-minutes = { $count } मिनट
duration-seconds = { $count } सेकंड
setting-preset = नियम
setting-pace = रफ़्तार
setting-trump = तुरुप
value-on = चालू
value-off = बंद
value-preset-bondi = बोंडी
value-preset-getaway-names = गेटअवे (भाभी, ठुल्ला, लाद)
value-preset-donkey = डॉन्की
value-preset-punjab-names = पंजाब (पत्ते लेने वाली भाभी)
value-preset-kazhutha = कज़ुता
value-level-easy = आसान
value-level-hard = मुश्किल
value-pace-slow = धीमी
value-pace-normal = सामान्य
value-pace-fast = तेज़
button-join = जुड़ें
button-leave = छोड़ें
button-add-bot = बॉट जोड़ें
button-remove-bot = बॉट हटाएँ
button-house-rules = अपने नियम
button-deal = बाँटें
button-refresh = रिफ़्रेश
button-hint = हिंट
button-take = अगले के पत्ते लें
button-confirm-take = हाँ, लेने हैं
button-confirm-leave = हाँ, छोड़ना है
button-cancel = रहने दें
button-stop = बंद करने का वोट
button-confirm-stop = हाँ, बंद करें
button-void-round = राउंड रद्द करें
button-stop-after-round = इस राउंड के बाद
button-withdraw = मेरा वोट वापस लें
button-pause = विराम मंज़ूर
button-resume = आगे खेलने को तैयार
button-hand-over = कंप्यूटर खेले
button-rematch = एक और मैच
button-join-late = अगले राउंड से जुड़ें
button-play-card = { $card } चलें
seat-cards =
    { $count ->
        [one] { $count } पत्ता
       *[other] { $count } पत्ते
    }
open-trick = हाथ { $number }
turn-play = { $name } की बारी
turn-lead = { $name } की पहली चाल
turn-draw = { $name } ने आखिरी पत्ते से हाथ जीता, अब रद्दी से खींचना होगा
turn-idle = { $name } का इंतज़ार है, जो अभी यहाँ नहीं हैं। कोई भी खिलाड़ी उनकी सीट कंप्यूटर को दे सकता है।
stop-votes = ✋ मैच बंद करें? { $needed } वोट चाहिए, अब तक { $votes }।
last-round-votes = ✋ इस राउंड के बाद बंद करें? { $needed } वोट चाहिए, अब तक { $votes }।
pause-votes = ⏸️ विराम लें? { $needed } में से { $votes } सहमत।
resume-votes = ▶️ { $needed } में से { $votes } आगे खेलने को तैयार।
kick-votes = ✋ { $name } को हटाएँ? { $needed } वोट चाहिए, अब तक { $votes }।
standings-title = आखिरी नतीजे
standings-description = आखिरी नतीजे: { $rows }
hand-waiting = अगले राउंड में आपको एक कंप्यूटर की सीट मिलेगी। आपके पत्ते यहीं दिखेंगे।
hand-next-deal = अगले राउंड के पत्ते बँटने वाले हैं।
hand-confirm-take = { $name } के सारे पत्ते ({ $cards }) लेने हैं? इससे उनका पार होना और हार से बचना पक्का है।
refused-round-over = वह राउंड खत्म हो चुका।
button-lesson = दो मिनट में सीखें
button-again = फिर कोशिश करें
button-next = आगे
button-solo = कंप्यूटर से खेलें
button-more-lessons = और सबक
board-title = लीडरबोर्ड
board-menu = समय, नियम या क्रम बदलें
board-previous = पिछला
board-next = अगला
stats-chart-title =
    { $rounds ->
        [one] { $rounds } रेटेड राउंड में रेटिंग
       *[other] पिछले { $rounds } रेटेड राउंड में रेटिंग
    }
stats-chart-description = रेटिंग का लाइन चार्ट, { $first } से { $last } तक। सबसे कम { $lowest }, और सबसे ज़्यादा { $highest }।
value-language-auto = अपने आप
setting-face = मेरा चेहरा
button-export = मेरा डेटा भेजें
button-erase = मेरा डेटा मिटाएँ
button-confirm-erase = हाँ, मिटा दें
erase-question = { $every } सर्वर से आपकी पसंद, नाम और नतीजे मिटा दें? आपका कोई खेल चल रहा हो, तो वह भी छूट जाएगा। मिटा हुआ डेटा वापस नहीं आएगा।
erase-every = हर
erase-traces = अब आपका कोई डेटा इस्तेमाल नहीं होता। कोई बैकअप या दूसरा प्रोग्राम डेटाबेस पढ़ रहा है, इसलिए आखिरी निशान उसके खत्म होते ही मिटेंगे। पहले भेजे गए मैसेज वहीं रहेंगे।
button-older = पुराने
button-withdraw-link = लिंक वापस लें
button-remove-person = { $name } को हटाएँ
room-starts-elsewhere = अगला मैच Discord पर शुरू होता है। यह पेज उसके साथ चलेगा।
room-bad-name = नाम में कोई अक्षर या अंक होना चाहिए, और उसमें ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
next-game-title = खेल की शाम
refused-no-activity = इस बॉट की Activity और Discord से लॉग इन चालू नहीं हैं।
login-plays-as-guest = पहले अपने चल रहे खेल पूरे करें या रोकें, फिर लॉग इन करें। कुछ नहीं बदला।
tournament-title = टूर्नामेंट
tournament-paused = ⏸️ टूर्नामेंट में विराम है।
tournament-entrants = नाम लिखवाए ({ $count }):
tournament-watch = चल रही टेबलें:
tournament-cancel-question = टूर्नामेंट रद्द करें? कोई चैंपियन नहीं होगा। चल रहे राउंड कंप्यूटर पूरे करेंगे, और सारे राउंड लीडरबोर्ड पर रहेंगे।
open-tables = ऑनलाइन खेल
sitting-over = यह टेबल पूरी हुई। इसके अंक टूर्नामेंट की तालिका में हैं।
button-withdraw-entry = नाम वापस लें
button-start-now = अभी शुरू करें
button-confirm-start = हाँ, अभी शुरू करें
button-pause-all = विराम दें
button-resume-all = खेल जारी रखें
button-cancel-tournament = टूर्नामेंट रद्द करें
button-confirm-cancel = हाँ, रद्द करें
button-keep = नहीं, रहने दें
button-csv = CSV में लें
season-title = सीज़न
season-none = यहाँ अभी कोई सीज़न नहीं है।
season-not-begun = वह सीज़न अभी शुरू नहीं हुआ, इसलिए उसका कोई चैंपियन नहीं। उसे सिर्फ़ मिटाया जा सकता है।
season-pick = दूसरे सीज़न
season-end-question = यह सीज़न अभी खत्म करें? इसका चैंपियन चुना जा सकता है, या इसे मिटाया जा सकता है। दोनों हाल में इसके खेल लीडरबोर्ड पर रहेंगे।
button-end-season = सीज़न खत्म करें
button-crown = चैंपियन चुनें
button-delete-season = इसे मिटाएँ
draft-question = क्या यह सही है? आपके हाँ कहने तक कुछ तय नहीं होगा।
button-confirm = हाँ, सही है
time-left = { $time } बाकी
daily-name = आज की बाज़ी
daily-title = आज की बाज़ी #{ $number }
daily-place =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] 🃏
    } { $seats } में से स्थान { $place }
daily-pick-ups = { $count } बार पत्ते उठाए
daily-given-up = 🏳️ बीच में छोड़ दी
daily-streak = 🔥 लगातार { $count } दिन
daily-everyone = आज सबका नतीजा
daily-next = अगली बाज़ी: { $time }
daily-practise = अभ्यास के लिए फिर खेलें
daily-in-play = आज की बाज़ी आप कहीं और शुरू कर चुके हैं। उसे वहीं पूरा करें।
web-home = होम
web-close = बंद करें
web-go-back = वापस
web-done = हो गया
web-save = सहेजें
web-keep-old-value = जैसा था वैसा रहने दें
web-continue = आगे बढ़ें
web-loading = लोड हो रहा है…
web-unreachable = सर्वर से संपर्क नहीं हो रहा। अपना कनेक्शन देखकर फिर कोशिश करें।
web-no-such-page = ऐसा कोई पेज नहीं है।
web-no-way-in = यह खुल नहीं सकता
web-to-my-games = मेरे खेलों पर जाएँ
web-card =
    { $suit ->
        [S] हुकुम
        [H] पान
        [D] ईंट
       *[C] चिड़ी
    } { $rank ->
        [A] का इक्का
        [K] का बादशाह
        [Q] की बेगम
        [J] का गुलाम
       *[other] का { $rank }
    }
web-tagline = भाभी, गेटअवे, ठुल्ला, गधा। आखिर में पत्ते आपके हाथ में न रह जाएँ।
web-play-now = अभी खेलें
web-play-with-friends = दोस्तों के साथ खेलें
web-learn = सीखें
web-about-tactics = बेहतर खेलने के छह तरीके
web-puzzles = पहेलियाँ
web-about-puzzles = एक सही पत्ता ढूँढें
web-about-daily = सबके लिए वही पत्ते, और एक ही मौका
web-daily-rules = तीन मुश्किल कंप्यूटरों से Bondi का एक राउंड, बिना हिंट। जितनी जल्दी हो सके पार हों। आपकी रेटिंग नहीं बदलेगी।
web-play-daily = आज की बाज़ी खेलें
web-counted-try = आज आपका नतीजा
web-daily-unsent = ऑनलाइन आते ही दिखेगा कि बाकी लोग कैसा खेले।
web-place = स्थान { $place }
web-outgrown = { $level } अब आपके लिए आसान है। { $next } आज़माएँ
web-puzzle-number = पहेली { $number } / { $count }
web-my-mistakes = मेरी अपनी चालें
web-medium = मध्यम
web-rules-and-tips = नियम और सलाह
web-in-progress = मेरे चल रहे खेल
web-waiting-for-you = आपका इंतज़ार है
web-my-rooms = मेरे कमरे
web-against-computers = कंप्यूटर के खिलाफ़
web-statistics = आँकड़े
web-this-game = यह खेल
web-seat-count = { $count } सीटें
web-round-count = { $count } राउंड
web-to-points = { $count } पॉइंट तक
web-new-room = नया कमरा
web-all-matches = मेरे सारे मैच
web-my-place = { $seats } में आपका स्थान { $place }
web-how-to-play = कैसे खेलें
web-step-follow = वही रंग चलें। सब चल सकें, तो वे पत्ते बाहर।
web-step-cut = रंग न हो, तो किसी भी पत्ते से काटें। सबसे बड़े पत्ते वाला सब उठाएगा।
web-step-last = आखिर में जिसके पास पत्ते बचें, वह हारा।
web-suggested-name =
    { $number ->
        [1] कोयल
        [2] मैना
        [3] बुलबुल
        [4] बगुला
        [5] तोता
        [6] मोर
        [7] बाज़
        [8] गौरैया
        [9] फ़ाख़्ता
       *[10] सारस
    }
web-room = कमरा
web-your-name = आपका नाम
web-invite = बुलाएँ
web-invite-link = बुलावे का लिंक
web-invitation-label = बुलावा
web-invitation = आओ, मेरे साथ बोंडी खेलो! एक टैप में सीट, बिना खाता बनाए।
web-invitation-to = { $room }: आओ, बोंडी खेलो! एक टैप में सीट, बिना खाता बनाए।
web-invitation-time = अगला खेल: { $time }।
web-room-name = कमरे का नाम
web-about-lock = तब लिंक से कोई नया नहीं आ सकता।
web-free-seat = खाली सीट
web-new-to-it = पहली बार खेल रहे हैं?
web-back-to-table = टेबल पर लौटें
web-check-field = इसे जाँचें: { $field }
web-about-players = कंप्यूटर जोड़ें, या किसी को हिंट और बिना घड़ी खेलने दें
web-helped = हिंट, और कोई घड़ी नहीं
web-about-help = सबसे छोटे या सबसे बड़े के लिए। यह सबको दिखता है, और उस सीट की रेटिंग नहीं बढ़ती।
web-nobody = कोई नहीं
web-copy = कॉपी
web-copied = कॉपी हो गया
web-share = भेजें
web-qr = QR कोड
web-local-link = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। फ़ोन जोड़ने का तरीका मैनुअल में है।
web-at-the-table = टेबल पर
web-in-this-room = इस कमरे में
web-host = होस्ट
web-you = आप
web-guest = मेहमान
web-computer = कंप्यूटर
web-empty-seats =
    { $count ->
        [one] 1 खाली सीट
       *[other] { $count } खाली सीटें
    }, दोस्तों या कंप्यूटर के लिए
web-no-table = अभी कोई टेबल नहीं खुली है। अगली के नियम पिछली जैसे ही होंगे।
web-no-seat = इस टेबल पर आपके लिए सीट नहीं है। आप देख सकते हैं, और अगली में जुड़ सकते हैं।
web-waiting-for-host = { $name } के बाँटने का इंतज़ार है।
web-lock = ताला लगाएँ
web-is-locked = कमरे पर ताला है: लिंक से कोई नया नहीं आ सकता।
web-new-link = नया लिंक
web-new-link-question = पुराने लिंक से कोई नया नहीं आ सकेगा। जो कमरे में हैं, वे बने रहेंगे।
web-remove = हटाएँ
web-readmit = वापस आने दें
web-removed = हटाए गए
web-remove-question = जब तक आप वापस न आने दें, { $name } इस कमरे से बाहर रहेंगे। वे किसी और नाम से न लौटें, इसके लिए कमरा लॉक करें या नया लिंक बनाएँ।
web-remove-guest-question = { $name } की सीट चली जाएगी, और मेज़बान की इजाज़त के बिना वे वापस नहीं आ सकेंगे।
web-unseat-question = { $name } की सीट चली जाएगी, और वे इस टेबल पर वापस नहीं आ सकेंगे। वे कमरे में रहेंगे।
web-leave-room = कमरा छोड़ें
web-leave-room-question = यह आपकी सूची से हट जाएगा, और लौटने के लिए इसका लिंक चाहिए होगा। आपके नतीजे बने रहेंगे।
web-new-game = नया खेल
web-replace-question = इस मैच के सब खिलाड़ी दूर हैं। नया खेल इसे हमेशा के लिए बंद कर देगा। पूरे हो चुके राउंड रिकॉर्ड में रहेंगे।
web-rematch-open = { $name } को एक और मैच खेलना है।
web-rematch-seated = उसमें आपकी सीट है।
web-not-here = यहाँ नहीं
web-deal-now = अभी बाँटें?
web-deal-anyway = फिर भी बाँटें
web-past-matches = पिछले मैच
web-no-matches = यहाँ अभी कोई मैच पूरा नहीं हुआ।
web-review = मेरा पिछला राउंड
web-places = हर राउंड में स्थान: { $places }
web-connection = कनेक्शन
web-connecting = जुड़ रहे हैं…
web-reconnecting = फिर से जुड़ रहे हैं…
web-lost = कनेक्शन टूटा हुआ है। उसके लौटने पर फिर कोशिश करें।
web-still-waiting = जवाब का इंतज़ार है…
web-no-answer = सर्वर जवाब नहीं दे रहा। अपना कनेक्शन देखें। यह पेज कोशिश करता रहेगा।
web-sockets-blocked = सर्वर जवाब दे रहा है, पर लाइव कनेक्शन (WebSocket) कहीं रुक रहा है। मोबाइल डेटा या दूसरा नेटवर्क आज़माएँ। हर जगह यही हो, तो यह साइट चलाने वाले को बताएँ।
web-your-turn = आपकी बारी
web-your-hand = आपके पत्ते
web-players = खिलाड़ी
web-menu = मेन्यू
web-history = अब तक का खेल
web-led = रंग
web-voids = जो रंग नहीं हैं
web-plays = { $name } ने { $card } चला
web-you-play = आपने { $card } चला
web-picks-up = { $name } ने { $count } उठाए
web-you-pick-up = आपने { $count } उठाए
web-undo = मेरी पिछली चाल वापस लें
web-skip = आगे बढ़ाएँ
web-tap-to-skip = जल्दी के लिए टेबल दबाएँ
web-next-round = अगला राउंड
web-review-it = समीक्षा
web-still-reading = { $names } का इंतज़ार है
web-phrase =
    { $reaction ->
       *[good-luck] शुभकामनाएँ!
        [well-played] क्या चाल है!
        [not-again] फिर से नहीं!
        [sorry] माफ़ करना!
        [one-moment] एक मिनट
        [one-more] एक और?
    }
web-out = पार, स्थान { $place }
web-away = दूर
web-score = स्कोर { $score }
web-two-of = आपके पास दो हैं
web-wait-for = { $name } के चलने का इंतज़ार करें।
web-mark = { $card } चुन रखें
web-marked = चुना हुआ
web-mark-help = यह तभी चलेगा जब नियम से सही हो और सबसे बड़ा पत्ता वही रहे। हटाने के लिए इसे फिर दबाएँ।
web-mark-dropped = { $card } नहीं चला: हाथ बदल गया है, या यह नियम से सही नहीं।
web-paused = सबकी सहमति से विराम।
web-deserted = विराम: सब दूर हैं।
web-you-are-away = आप कुछ देर दूर थे।
web-back = मैं लौट आया
web-watching = आप देख रहे हैं। आप अगले मैच में जुड़ सकते हैं।
web-join-late = जुड़ें, और अगली बाँट पर आपको कंप्यूटर की सीट मिलेगी।
web-pause = विराम
web-stop = मैच बंद करें
web-close-table-question = कमरे के मालिक के तौर पर आप यह टेबल सबके लिए बंद कर रहे हैं। अगली टेबल कमरे के अपने नियमों से शुरू होगी।
web-close-table = टेबल बंद करें
web-stop-question = पत्ता चलने के बाद अभी बंद करेंगे, तो कंप्यूटर यह राउंड पूरा करेंगे, और यह गिना जाएगा।
web-kick-question = यह एक वोट है। बाकी में से ज़्यादातर मान गए, तो { $name } यह राउंड पूरा करेंगे, फिर मैच और कमरे से बाहर हो जाएँगे।
web-remove-player-question = { $name } यह राउंड पूरा करेंगे, फिर मैच और कमरे से तब तक बाहर रहेंगे जब तक आप उन्हें वापस न आने दें।
web-kick-seat-question = यह एक वोट है। बाकी में से ज़्यादातर मान गए, तो { $name } यह राउंड पूरा करेंगे, फिर सीट कंप्यूटर ले लेगा।
web-reactions = प्रतिक्रियाएँ
web-reaction =
    { $reaction ->
       *[laugh] हँसी
        [clap] बढ़िया चाल
        [shock] अरे नहीं
        [cry] रोना
        [devil] फँस गए
        [hurry] जल्दी करो
    }
web-preferences = पसंद
web-this-device = इस डिवाइस पर
web-theme = थीम
web-large-cards = बड़े पत्ते
web-dark = गहरी
web-light = हल्की
web-suit-colours = पत्तों के रंग
web-sound = आवाज़
web-vibration = कंपन
web-my-data = मेरा डेटा
web-about-data = आपकी सीटें एक कुकी में रहती हैं। सर्वर आपके नाम, पसंद और नतीजे रखता है, और { $days } दिन इस्तेमाल न होने पर कमरे को, या Discord से लॉग इन न किए खिलाड़ी को मिटा देता है। कोई ट्रैकिंग नहीं होती।
web-nothing-stored = आपके बारे में कुछ भी सहेजा नहीं गया है।
web-erase-question = आपकी पसंद, नाम और नतीजे मिटा दें? आपके सब खेल और कमरे भी छूट जाएँगे। मिटा हुआ डेटा वापस नहीं आएगा।
web-erased = आपका डेटा मिटा दिया गया।
web-sign-out = साइन आउट
web-sign-out-question = यह ब्राउज़र आपको भूल जाएगा। अपने खेल वापस पाने के लिए किसी दूसरे डिवाइस का कोड या Discord का लिंक चाहिए होगा।
web-another-device = दूसरा डिवाइस इस्तेमाल करें
web-give-pass = मेरे खेल कहीं और ले जाएँ
web-give-pass-help = यहाँ से कोड लें, और उसे दूसरे डिवाइस या इंस्टॉल किए हुए ऐप में डालें।
web-get-code = कोड लें
web-pass-help = यह { $minutes } मिनट के भीतर एक ही बार चलेगा। जिसके पास यह हो, वह आपके नाम से खेल सकता है।
web-pass-link = मेरे दूसरे डिवाइस के लिए लिंक
web-take-pass = मेरे खेल यहाँ लाएँ
web-code = कोड
web-pass-found = इस ब्राउज़र को उस खिलाड़ी की सीटें, कमरे और नतीजे मिलेंगे। वे आपके हों, तभी आगे बढ़ें।
web-pass-replaces = यह अब { $name } नहीं रहेगा। उनके खेल सिर्फ़ उन दूसरे डिवाइसों पर रहेंगे जिन पर वे पहले से हैं।
web-continue-as = { $name } बनकर आगे बढ़ें
web-personal-link = मेरा निजी लिंक
web-personal-link-help = जब तक आप इसे वापस न लें, यह किसी भी ब्राउज़र में आपके खेल खोलता है। जिसके पास यह हो, वह आपके नाम से खेल सकता है, इसलिए इसे अपने पास ही रखें।
web-personal-link-shown-once = लिंक सिर्फ़ बनते समय दिखता है। इसे किसी निजी जगह सहेज लें।
web-make-personal-link = मेरा लिंक बनाएँ
web-replace-personal-link = पुराना लिंक बंद हो जाएगा। जिन ब्राउज़रों ने उसे इस्तेमाल किया है, वे साइन इन रहेंगे।
web-withdraw-personal-link = लिंक बंद हो जाएगा, और उसे इस्तेमाल करने वाले बाकी सभी ब्राउज़र साइन आउट हो जाएँगे।
web-no-engine = पेज का यह हिस्सा लोड नहीं हो सका। कनेक्शन देखें और फिर कोशिश करें।
web-engine-too-old = यह ब्राउज़र ऑफ़लाइन खेल या रीप्ले नहीं चला सकता। सर्वर वाले खेल हमेशा की तरह चलेंगे।
web-too-many-offline = इस डिवाइस पर { $count } अधूरे खेल हैं। एक पूरा करें, या होम पेज पर एक हटाएँ।
web-discard-game = खेल हटाएँ
web-discard-game-question = यह अधूरा खेल इस डिवाइस से मिट जाएगा। इसके पूरे हुए राउंड आपके आँकड़ों में रहेंगे।
web-not-on-device = वह खेल इस डिवाइस पर नहीं है। ऑफ़लाइन खेल वहीं खुलता है जहाँ बाँटा गया था।
web-on-device = ऑफ़लाइन खेल
web-offline-games = इस डिवाइस के खेल
web-about-offline = ऑफ़लाइन खेल, उनके नतीजे और आपकी पहेलियाँ सिर्फ़ यहीं रहती हैं। वे किसी सर्वर पर नहीं हैं।
web-cut-off = सर्वर तक पहुँच नहीं है। आप फिर भी कंप्यूटर से खेल सकते हैं और सीख सकते हैं।
web-export-offline = इन्हें डाउनलोड करें
web-erase-offline = इन्हें मिटाएँ
web-erase-offline-question = इस डिवाइस के सभी ऑफ़लाइन खेल और नतीजे मिटाएँ? इसे पलटा नहीं जा सकता।
web-offline-erased = वे मिटा दिए गए।
web-unsaved = इस डिवाइस का स्टोरेज भरा या बंद है। खेल जारी रख सकते हैं, पर पेज बंद करने पर पिछली चालें खो जाएँगी।
web-must-update = पेज का एक हिस्सा लोड नहीं हुआ, शायद नया संस्करण आया है। रीफ़्रेश करने से कोई खेल नहीं खोता।
web-replay = रीप्ले
web-open-replay = राउंड चाल-दर-चाल देखें
web-review-round = राउंड { $round } की समीक्षा
web-chance-of-losing = हारने की संभावना: { $percent }
web-step-back = एक चाल पीछे
web-step-on = एक चाल आगे
web-move = चाल
web-next-costly = महँगी चाल
web-play-on = यहाँ से खेलें
web-practice = यहाँ से खेलना अभ्यास है, और दर्ज नहीं होता।
web-autoplay = राउंड चलाएँ
web-play-out = { $move } के बाद देखें
web-the-take = पत्ते लेने
web-other-line = { $move } के बाद खेल यूँ चल सकता था
web-back-to-round = जो हुआ, उस पर लौटें
web-show-me = दिखाएँ
web-you-played = आपने चला
web-better = बेहतर
web-about-replay-link = लिंक में इस राउंड का हर पत्ता है, कोई नाम नहीं। इसे वापस नहीं लिया जा सकता।
web-log-in = Discord से लॉग इन करें
web-about-login = इस ब्राउज़र के आपके कमरे और नतीजे हमेशा के लिए आपके Discord खाते से जुड़ जाएँगे। फिर आपके दूसरे डिवाइस को भी लॉग इन करना होगा।
web-logged-in = आप { $name } के रूप में लॉग इन हैं।
web-no-table-here = इस चैनल में कोई खेल नहीं चल रहा। वहाँ { $start } लिखें, खेल यहाँ दिखेगा।
web-to-the-table = इस चैनल की टेबल पर जाएँ
web-activity-refused = आपकी सीट ढूँढने के लिए Bondi को Discord से आपका नाम चाहिए। अनुमति दें, या चैनल के बटनों से खेलें।
web-new-tournament = नया टूर्नामेंट
web-open-sign-up = नाम लिखवाना शुरू करें
web-no-tournament = इस कमरे में अभी तक कोई टूर्नामेंट नहीं हुआ। कमरे का कोई भी सदस्य खोल सकता है।
web-how-it-works = अंक और बराबरी के नियम
web-standings = तालिका
web-to-my-table = मेरी टेबल पर जाएँ
web-to-tournament = टूर्नामेंट पर जाएँ
web-to-room = कमरे में जाएँ
web-keep-open = यह पेज खुला रखें: यह आपको आपकी टेबल पर ले जाएगा।
web-remove-entrant = { $name } हमेशा के लिए टूर्नामेंट से बाहर होंगे। पूरे हुए चरण वैसे ही रहेंगे।
web-stage-points = हर चरण के अंक: { $points }
web-set-season = सीज़न शुरू करें या बदलें
web-earlier-tournaments = पिछले टूर्नामेंट
web-in-time = { $time } में
web-owner-sets-season = कमरे का मालिक इसे शुरू कर सकता है।
web-already-here = मैं पहले से इस टेबल पर हूँ
web-who-are-you = आप कौन हैं?
web-claim-help = अगर आप दूसरे ब्राउज़र या ऐप से जुड़े थे, तो अपना नाम चुनें। किसी दूसरे खिलाड़ी की मंज़ूरी के बाद यह ब्राउज़र आपकी सीट चलाएगा।
web-namesake-question = { $name } पहले से इस कमरे में है। क्या वह आप ही हैं, दूसरे ब्राउज़र में?
web-that-is-me = वह मैं हूँ
web-someone-else = मैं कोई और हूँ
web-seat-requests = सीट के अनुरोध
web-approve = मंज़ूर करें
web-decline = मना करें
web-not-me = वह मैं नहीं
web-drop-aliases = मेरी सीट वापस लें
web-drop-aliases-question = इस कमरे में जिन दूसरे ब्राउज़रों को आपकी सीट दी गई थी, उनसे वह हट जाएगी।
web-give-up-seat-question = यह ब्राउज़र वह सीट चलाना बंद कर देगा। जो ब्राउज़र पहले जुड़ा था, सीट उसी के पास रहेगी।
web-alerts = सूचनाएँ
web-alerts-for-table = जब बाकी लोग आपका इंतज़ार कर रहे हों, तो यह डिवाइस आपको सूचना दे सकता है, पेज बंद होने पर भी।
web-alerts-for-slow-game = धीमे खेल में आप यह पेज बंद कर सकते हैं, और चाल आने पर सूचना पा सकते हैं।
web-alerts-for-tournament = हाज़िरी खुलने पर और आपकी टेबल तैयार होने पर यह डिवाइस आपको सूचना दे सकता है।
web-alerts-turn-on = सूचनाएँ चालू करें
web-alerts-turn-off = सूचनाएँ बंद करें
web-not-now = अभी नहीं
web-alerts-need-install = iPhone या iPad पर पहले Bondi इंस्टॉल करना होगा: Share दबाएँ, फिर Add to Home Screen। अपने खेल उसमें दूसरे डिवाइस वाले कोड से लाएँ।
web-alerts-blocked = यह ब्राउज़र इस साइट की सूचनाओं की अनुमति नहीं दे रहा। आप उसकी सेटिंग में अनुमति दे सकते हैं।
web-alerts-unavailable = यहाँ सूचनाएँ काम नहीं करतीं। इनके लिए HTTPS वाली साइट और Chrome, Firefox या Safari 16.4 जैसा पूरा ब्राउज़र चाहिए।
web-alerts-failed = यह ब्राउज़र सूचनाएँ चालू नहीं कर सका। अपना कनेक्शन देखकर फिर कोशिश करें।
web-alert-turn = जब मेरी चाल हो
web-alert-time-short = जब धीमे खेल में समय कम बचे
web-alert-table-opened = जब कोई दोस्त टेबल खोले
web-alert-next-game = तय खेल से ठीक पहले
web-alert-tournament = टूर्नामेंट की हाज़िरी और सीटें
web-plan-game = खेल की शाम तय करें
web-next-game = अगला खेल
web-weekly-game = हमारा हर हफ़्ते का खेल
web-no-next-game = कोई खेल तय नहीं है।
web-your-time = { $time }, आपके समय से
web-day-and-time = दिन और समय
web-every-week = हर हफ़्ते
web-change-plan = इसे बदलें
web-call-off = इसे रद्द करें
web-call-off-question = खेल कमरे से हट जाएगा, और किसी को याद नहीं दिलाया जाएगा। जिस कैलेंडर में जुड़ा है, उसमें बना रहेगा।
web-add-to-calendar = मेरे कैलेंडर में जोड़ें
web-remind-me = मुझे याद दिलाएँ
web-will-remind = यह डिवाइस 15 मिनट पहले याद दिलाएगा।
web-calendar-reminds = तब आपका कैलेंडर 15 मिनट पहले याद दिलाएगा।
web-your-rating = आपकी रेटिंग
web-not-rated = इस मैच से यह नहीं बदली।
web-no-round-finished = कोई राउंड पूरा नहीं हुआ।
web-send-picture = तस्वीर भेजें
web-save-picture = तस्वीर सहेजें
web-tease =
    { $number ->
        [0] किसी को तो पत्ते सँभालने थे।
        [1] पत्तों से इतना प्यार कि छूटे ही नहीं।
        [2] अब चाय इन्हीं की तरफ़ से।
        [3] क्या खज़ाना जमा किया है!
       *[4] अगली बार पत्ते कौन फेंटेगा, पता है।
    }
web-records = नतीजे और रिकॉर्ड
web-no-records = एक राउंड पूरा होते ही नतीजे यहाँ दिखेंगे।
web-everywhere = मेरे सारे खेल
web-where = कहाँ
web-rating = रेटिंग
web-early-rating = शुरुआती अंदाज़ा
web-settling = अभी शुरुआती अंदाज़ा, { $count } और राउंड तक
web-best = सबसे अच्छा: { $figure }
web-rounds-played = खेले राउंड
web-rounds-lost = हारे राउंड
web-matches-won = जीते मैच
web-lost-against-average = { $rate }% राउंड हारे। उन्हीं टेबलों पर औसत खिलाड़ी { $par }% हारता।
web-lost-in-short = हार { $rate }%, औसत { $par }%
web-about-bars = हर पट्टी हारे हुए राउंड का हिस्सा है, और उस पर निशान औसत है।
web-first-outs = सबसे पहले पार
web-streak = लगातार बचे
web-cuts-given = काट दी
web-cuts-taken = काट खाई
web-biggest-pile = सबसे बड़ा ढेर उठाया
web-cuts-by = { $name } की काट
web-together = साथ में
web-finished-ahead = आगे रहे
web-about-figures = रेटिंग कैसे बनती है
web-verdict =
    { $verdict ->
        [better] औसत से कम हार
       *[average] औसत के आसपास
        [worse] औसत से ज़्यादा हार
    }
web-show-on-tv = टीवी पर दिखाएँ
web-watch-here = इस स्क्रीन को टीवी बनाएँ
web-tv-open = टीवी के ब्राउज़र में खोलें
web-tv-type = और यह कोड लिखें:
web-about-tv = कोड { $minutes } मिनट के अंदर एक बार चलता है। टीवी सिर्फ़ देखता है, और किसी के पत्ते नहीं दिखाता।
web-new-code = नया कोड
web-tv-is-on = आपका टीवी यह कमरा दिखा रहा है।
web-tv-stop = दिखाना बंद करें
web-tv-code-help = कमरे में किसी फ़ोन पर “टीवी पर दिखाएँ” दबाएँ। फिर उसका कोड यहाँ लिखें।
web-show-table = टेबल दिखाएँ
web-scan-to-join = सीट के लिए स्कैन करें
web-full-screen = पूरी स्क्रीन
web-play-online = ऑनलाइन खेलें
web-finding-players = खिलाड़ी ढूँढ रहे हैं
web-computers-fill-in = { $seconds } सेकंड में खाली सीटों पर कंप्यूटर खिलाड़ी बैठेंगे।
web-your-pseudonym = यहाँ आप { $name } हैं। दूसरों को सिर्फ़ यही नाम और आपका चेहरा दिखता है।
web-seat-given-up = इस टेबल पर आपकी सीट नहीं है। पेज कुछ सेकंड बंद रहे तो सीट खाली कर दी जाती है।
web-about-site = इस साइट के बारे में
web-site-runs = यह साइट Bondi { $version } चलाती है, जो एक मुफ़्त और ओपन-सोर्स ताश का खेल है।
web-contact = संपर्क
web-no-contact = इस साइट को चलाने वाले ने कोई संपर्क नहीं दिया है।
web-what-is-stored = क्या सहेजा जाता है
web-stored-games = आपके खेलने के नाम, आपकी पसंद, आपके कमरे, और आपके खेलों के पत्ते, नतीजे और रेटिंग।
web-stored-discord = अगर आप Discord पर खेलते हैं या उससे लॉग इन करते हैं: आपकी Discord आईडी और नाम, जिन सर्वरों और चैनलों में आप खेलते हैं, और उनके खेलों से कोई रोक। बॉट आपके संदेश नहीं पढ़ सकता।
web-stored-browser = एक कुकी आपके ब्राउज़र को पहचानती है। सूचनाएँ चालू करने पर उनका पता भी सहेजा जाता है। आपका IP पता सिर्फ़ अत्यधिक अनुरोध रोकने के काम आता है, और कभी सहेजा नहीं जाता।
web-who-sees-it = इसे कौन देखता है
web-shared-players = आपके कमरे या Discord सर्वर के लोग वहाँ आपका नाम और नतीजे देखते हैं। अजनबियों को सिर्फ़ एक बनाया हुआ नाम दिखता है। आप अपनी पसंद में खुद को लीडरबोर्ड से छिपा सकते हैं।
web-shared-nobody = साइट चलाने वाला सब सहेजा हुआ देख सकता है। यहाँ कोई विज्ञापन या ट्रैकर नहीं है। डेटा सिर्फ़ Discord को जाता है, अगर आप उसे इस्तेमाल करें, और आपके ब्राउज़र की सूचना सेवा को, जो उसे पढ़ नहीं सकती।
web-how-long = यह कब तक रखा जाता है
web-kept-unused = बिना खाते वाला खिलाड़ी { $days } दिन न आने पर मिटा दिया जाता है, और कमरा भी। बाकी तब तक रहता है जब तक आप उसे न मिटाएँ।
web-kept-backups = मिटाया गया डेटा नियमित बैकअप में { $days } दिन और रह सकता है।
web-erase-any-time = आप कभी भी अपना डेटा डाउनलोड कर या मिटा सकते हैं, यहाँ मेरा डेटा में, या Discord पर बॉट की पसंद में। पूरे हुए खेल तब आपके नाम के बिना रहते हैं।
`;export{e as default};