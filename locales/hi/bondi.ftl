### Model-translated from locales/en. Not checked by a native speaker.
###
### Glossary
###   card पत्ता · deck गड्डी · suit रंग · spades हुकुम · hearts पान · diamonds ईंट · clubs चिड़ी
###   ace इक्का · king बादशाह · queen बेगम · trump तुरुप · waste रद्दी
###   trick हाथ · hand पत्ते (never हाथ, which is a trick) · clean साफ़ · turn बारी · move चाल
###   play चलना · lead पहली चाल · follow वही रंग चलना · cut काट · pick up उठाना · out पार
###   deal बाँटना · round राउंड · match मैच · duel आमना-सामना · loss हार · point पॉइंट
###   table टेबल · seat सीट · host होस्ट · hint हिंट · handicap हैंडीकैप · rating रेटिंग · par औसत

list-separator = {", "}
suit = { $suit ->
    [S] ♠ हुकुम
    [H] ♥ पान
    [D] ♦ ईंट
   *[C] ♣ चिड़ी
}
seat-name = सीट { $seat }
seat-held-once = { $name } (राउंड { $round })
seat-held = { $name } (राउंड { $first }–{ $last })
seat-given-up = { $name } (पहले चले गए)
erased-name = पूर्व खिलाड़ी
unnamed-player = अनाम खिलाड़ी
name-you = आप
name-me = मैं
computer-name = { $number ->
    [1] आम
    [2] अमरूद
    [3] लीची
    [4] पपीता
    [5] जामुन
    [6] चीकू
    [7] आँवला
    [8] इमली
    [9] नींबू
    [10] तरबूज़
    [11] अंजीर
    [12] खजूर
   *[13] बेर
}

play = { $name } { $card }
play-drawn = { $name } ने { $card } खींचा
trick-clean = साफ़, अब { $leader } की चाल
trick-clean-you = साफ़, अब आपकी चाल
trick-clean-last = साफ़
cut-word = { $preset ->
   *[bondi] बोंडी!
    [getaway] ठुल्ला!
    [donkey] काट!
}
trick-cut = 💥 { $word } { $name } ने { $count } पत्ते उठाए
trick-cut-you = 💥 { $word } आपने { $count } पत्ते उठाए
trick-cut-run = { $cut }, लगातार { $times } बार
trick-trump = 🎺 अब तुरुप है { $suit }
trick-out-you = ✅ आप पार
take-by-you = 🤝 आपने { $from } के सारे पत्ते लिए ({ $count }) · ✅ { $from } पार
take-from-you = 🤝 { $taker } ने आपके सारे पत्ते लिए · ✅ आप पार
trick-out = ✅ { $names } पार
take = 🤝 { $taker } ने { $from } के सारे पत्ते लिए ({ $count ->
    [one] { $count } पत्ता
   *[other] { $count } पत्ते
}) · ✅ { $from } पार

timed-out = ⏱️ { $name } का समय खत्म, इसलिए उनकी ओर से { $card } चल दिया गया।
timed-out-you = ⏱️ आपका समय खत्म, इसलिए आपकी ओर से { $card } चल दिया गया।
helped = 🌱 { $name } को हिंट मिलेंगे और समय की सीमा नहीं होगी। उनकी रेटिंग नहीं बढ़ेगी।
helped-you = 🌱 आपको हिंट मिलेंगे और समय की सीमा नहीं होगी। आपकी रेटिंग नहीं बढ़ेगी।
undone = चाल वापस ली गई। इस राउंड से रेटिंग नहीं बढ़ेगी।
presence-back-you = 👋 वापसी पर स्वागत है।
presence-away-you = 💤 आपको गैरहाज़िर माना गया है।
presence-back = 👋 { $name } की वापसी हुई।
presence-idle = 💤 { $name } अभी यहाँ नहीं हैं।
presence-covered = 💤 { $name } अभी यहाँ नहीं हैं। उनके कोई बटन दबाने तक कंप्यूटर खेलेगा।
presence-left = 🚪 { $name } ने खेल छोड़ दिया। उनकी सीट पर अब कंप्यूटर खेलेगा।
kicked = 🚪 { $name } को खेल से हटा दिया गया। उनकी सीट पर अब कंप्यूटर खेलेगा।
removal-decided = ✋ यह राउंड खत्म होते ही { $name } हटेंगे। तब तक हर बारी के लिए ज़्यादा से ज़्यादा एक मिनट है।
joined = 👋 { $name } अब खेल में हैं। उन्हें एक कंप्यूटर की सीट और उसका स्कोर मिला।
played-out = ⏩ बाकी राउंड कंप्यूटरों ने खेला: { $tricks } हाथ और, { $cuts } बार पत्ते उठे।

round = राउंड { $number }
round-of = राउंड { $number }/{ $rounds }
dealt = 🃏 { $round } के पत्ते बँट गए। पहली चाल { $leader } की।
dealt-you = 🃏 { $round } के पत्ते बँट गए। पहली चाल आपकी।
handicap = हैंडीकैप: { $name } को शुरू में ही { $cards } मिले।
handicap-next = अगले राउंड का हैंडीकैप: { $name } को { $cards } मिलेंगे।
handicap-you = हैंडीकैप: आपको शुरू में ही { $cards } मिले।
handicap-next-you = अगले राउंड का हैंडीकैप: आपको { $cards } मिलेंगे।
round-over = 🏁 { $round } खत्म।
loser = { $preset ->
   *[bondi] इस बार बोंडी: { $name }!
    [getaway] इस बार फँसने वाला खिलाड़ी: { $name }!
    [donkey] इस बार { $count ->
        [one] { $count } टाँग
       *[other] { $count } टाँगों
    } वाला गधा: { $name }!
}
loser-custom = इस बार { $word }: { $name }!
loser-you = { $preset ->
   *[bondi] इस बार बोंडी आप हैं!
    [getaway] इस बार आप फँस गए!
    [donkey] इस बार आप हैं { $count } टाँग वाले गधे!
}
loser-custom-you = इस बार { $word } आप हैं!
loser-title = { $preset ->
   *[bondi] बोंडी
    [getaway] आखिर में फँसे
    [donkey] गधा
}
winner-you = 🏆 आपने मैच जीत लिया!
lost-last-trick = सबके पत्ते एक साथ खत्म हुए, इसलिए आखिरी हाथ में सबसे बड़े पत्ते वाले की हार हुई।
lost-drawn-card = खींचा हुआ पत्ता कट गया, और इससे आमना-सामना वहीं खत्म हो जाता है।
lost-stalemate = खेल अटक गया: लगातार 100 बार पत्ते उठे, इसलिए सबसे ज़्यादा पत्तों वाले की हार हुई।
finishing-order = पहले से आखिरी तक: { $names }
scores-losses = हार: { $totals }
scores-points = पॉइंट ({ $target } तक): { $totals }
total-losses = { $count } हार
total-points = { $count } पॉइंट
winners = 🏆 { $names } { $count ->
    [one] ने मैच जीत लिया!
   *[other] की साझा जीत!
}
tie-places = { $winner } और { $name } { $total } पर बराबर हैं। उनके स्थानों का जोड़ { $lower } और { $higher } है, और कम जोड़ जीतता है।
tie-last-round = { $winner } और { $name } { $total } और स्थानों पर बराबर हैं, इसलिए फ़ैसला आखिरी राउंड से हुआ।
standing = #{ $place } { $name } · { $total }

replay-title = रिकॉर्ड { $number }: { $title }, { $seats } सीटें
replay-hand = { $name }: { $cards }
replay-open-trick = चालू हाथ: { $plays }
replay-to-move = खेल अधूरा है। बारी { $name } की है, और ये चालें चली जा सकती हैं: { $moves }

counts = पत्ते: { $counts }
voids = खत्म रंग: { $voids }
would-pick-up = कटा तो { $name } ({ $card }) को उठाना होगा
would-pick-up-you = कटा तो आपको ({ $card }) उठाना होगा
nobody-picks-up = यह पहला हाथ किसी को नहीं उठाना पड़ेगा।
no-trump-yet = दूसरे रंग का पहला पत्ता तुरुप तय करेगा।
still-to-play = इनकी बारी बाकी: { $names }
your-turn = आपकी बारी।
task-lead = किसी भी पत्ते से शुरू करें
task-lead-ace = हुकुम के इक्के से शुरू करें
task-follow = { $suit } का पत्ता चलें
task-void = आपके पास { $suit } नहीं है, कोई भी पत्ता चलें
task-set-trump = आपके पास { $suit } नहीं है, आपका पत्ता तुरुप तय करेगा
task-trump = आपके पास { $suit } नहीं है, तुरुप { $trump } चलना होगा

hint = 💡 { $card } चलें: { $why }
hint-instead = 💡 { $card } चलें, { $other } नहीं: { $why }
reason-highest-safe = इससे यह हाथ नहीं उठाना पड़ेगा, इसलिए आपका छोटा { $lower } ज़रूरत के वक्त के लिए बचा रहेगा।
reason-only-card = बस यही पत्ता चला जा सकता है।
reason-forced-win = { $better } के बाद सही खेलने पर आपका पार होना पक्का है, सामने वाला कुछ भी चले।
reason-best-in-search = यहाँ कोई सीधा नियम नहीं चलता, पर ऐसी हालत में अक्सर यही सबसे अच्छा रहता है।
reason-always = { $effect }। { $other } से ऐसा नहीं होता।
reason-often = { $effect }। ऐसा 10 में से { $often } बार होता है, और { $other } से { $seldom } बार।
effect-nobody-follows = { $suit } और किसी के पास नहीं है, इसलिए { $worse } लौटकर आपके पास आता है
effect-known-void = { $name } के पास { $suit } नहीं है, इसलिए { $worse } लौटकर आपके पास आता है
effect-comes-back = { $worse } कट जाता है, और हाथ आपको उठाना पड़ता है
effect-lets-out = { $worse } से { $name } को पार होने का मौका मिलता है
effect-lets-cut = { $worse } से { $name } को काटकर एक पत्ता निकालने का मौका मिलता है
effect-lead-is-cut = { $worse } हाथ जीत लेता है, इसलिए अगली चाल आपकी होती है, और अगला हाथ आपको उठाना पड़ता है
effect-gives-lead = { $worse } से अगली चाल { $name } को मिलती है, और अगला हाथ आपको उठाना पड़ता है
effect-kept-card-picks-up = { $worse } चलने पर { $better } आपके पास रह जाता है, और बाद में उसी से आपको हाथ उठाना पड़ता है
effect-cannot-duck = { $worse } निकल जाने पर बाद में उस रंग का बड़ा पत्ता चलना पड़ता है, और हाथ आपको उठाना पड़ता है
effect-arms-player = { $worse } { $name } के पास जाता है, और बाद में उसी हाथ में आता है जो आपको उठाना पड़ता है
effect-draws-last-card = { $worse } के बाद { $name } का वह रंग खत्म हो जाता है, और अगली बार उसमें आपकी कटाई होती है
effect-cut-later = { $worse } के बाद आगे चलकर { $suit } में { $name } की काट आपको लगती है
effect-picks-up-soon = { $worse } के बाद अगले तीन हाथों में से एक आपको उठाना पड़ता है
effect-must-lead = { $worse } हाथ जीत लेता है, इसलिए अगली चाल आपको चलनी पड़ती है
effect-makes-pick-up = { $better } के बाद यह हाथ { $name } को उठाना पड़ता है
effect-passes-lead = { $better } के बाद अगली चाल { $name } की होती है, और अगला हाथ भी उन्हीं को उठाना पड़ता है
effect-makes-void = { $better } से आपका वह रंग जल्दी खत्म होता है, और बाद में आप उसे काटते हैं
effect-kept-card-ducks = { $better } चलने से { $worse } बचा रहता है, और बाद में उससे आप किसी के पत्ते से नीचे रह पाते हैं
effect-cuts-soon = { $better } के बाद अगले तीन हाथों में से एक आप काट पाते हैं
effect-keeps-lead = { $better } के बाद हाथ आप जीतते हैं, और अगली चाल आप चुनते हैं

review-leading = हाथ { $trick }, पहली चाल
review-following = हाथ { $trick }, { $cards } के बाद
review-take = सारे पत्ते लेने
review-mistake = { $moment }: { $played } से हार का खतरा { $risk }% रहा, जबकि { $better } से { $lower }% रहता।
review-why = वजह: { $why }

terminal-you = खिलाड़ी
terminal-help = यहाँ आपका नाम “खिलाड़ी” है। कोई पत्ता लिखें, जैसे 10h या qs; या फिर hint, rules या quit लिखें। एक ही चाल हो, तो बस Enter दबाएँ।
terminal-hand = आपके पत्ते: { $cards }
terminal-playable = चलने लायक पत्ते: { $cards }
terminal-take = { $name } के सारे पत्ते लेने के लिए take लिखें।
terminal-pass = अगला हाथ शुरू होने देने के लिए Enter दबाएँ।
terminal-bye = मैच अधूरा रह गया।
terminal-review = हार-जीत कहाँ तय हुई, यह देखने के लिए review लिखें।
terminal-no-review = अभी कोई राउंड पूरा नहीं हुआ।

## The rules and their menus

cut-name = { $preset ->
   *[bondi] बोंडी
    [getaway] ठुल्ला
    [donkey] काट
}
loser-name = { $preset ->
   *[bondi] बोंडी
    [getaway] आखिर में फँसने वाला
    [donkey] गधा, जितने पत्ते बचे उतनी टाँगों वाला
}
rules-title = { $title } कैसे खेलें
rules-aim = अपने पत्ते खत्म करें। आखिर में जिसके पास पत्ते बचें, राउंड में उसकी हार, और वही है { $loser }।
rules-follow = पहली चाल वाला एक पत्ता चलता है। वह रंग पास हो, तो सबको वही चलना होगा। इक्का सबसे बड़ा है।
rules-clean = सबने वही रंग चला, तो हाथ साफ़: पत्ते रद्दी में जाते हैं, और सबसे बड़े पत्ते वाला अगला हाथ शुरू करता है।
rules-cut = वह रंग न हो, तो कोई भी पत्ता चलें: इसे कहते हैं { $cut }। हाथ वहीं खत्म, और शुरू वाले रंग का सबसे बड़ा पत्ता चलने वाला { $penalty } अगला हाथ शुरू करता है।
rules-cut-penalty = सारे पत्ते उठाकर
rules-trump-or-cut = वह रंग न हो, तो तुरुप चलना होगा। तुरुप भी न हो, तो कोई भी पत्ता चलें: इसे कहते हैं { $cut }। हाथ वहीं खत्म, और सबसे बड़ा पत्ता चलने वाला { $penalty } अगला हाथ शुरू करता है।
rules-out = हाथ खत्म होने पर आपके पास कोई पत्ता न बचे, तो आप पार, यानी हार का खतरा खत्म।
rules-this-table = इस टेबल पर
rule-opening-any = जिसके पास हुकुम का इक्का हो, पहली चाल उसकी। पत्ता कोई भी हो सकता है।
rule-opening-ace = जिसके पास हुकुम का इक्का हो, उसे उसी से शुरू करना होगा।
rule-opening-marked = हुकुम के एक इक्के पर निशान है। वह जिसके पास हो, उसे उसी से शुरू करना होगा।
rule-direction-clockwise = बारी घड़ी की दिशा में घूमती है।
rule-direction-anticlockwise = बारी घड़ी की उलटी दिशा में घूमती है।
rule-two-decks = खेल दो गड्डियों से होता है। दो एक जैसे पत्तों में पहले चला गया पत्ता बड़ा है।
rule-safe-first-trick = पहला हाथ माफ़ है: सब चलते हैं, और किसी को उठाना नहीं पड़ता।
rule-trump = राउंड में पहली काट जिस रंग से हो, वह अगले हाथ से तुरुप है। चाल का रंग न होने पर तुरुप चलने से हाथ खत्म नहीं होता, और सबसे बड़ा तुरुप ही सबसे बड़ा पत्ता माना जाता है।
rule-trump-forced = राउंड में दूसरे रंग का पहला पत्ता उसी समय अपने रंग को तुरुप बना देता है। तुरुप से हाथ खत्म नहीं होता: सबसे बड़ा तुरुप सबसे बड़ा पत्ता है, और चाल के रंग और तुरुप वाला हाथ खेल से बाहर हो जाता है।
rule-take-leader = तीन या ज़्यादा खिलाड़ी बचे हों, तो एक हाथ खत्म होने और अगला शुरू होने के बीच पहली चाल वाला अपने से अगले खिलाड़ी के सारे पत्ते ले सकता है। जिसके पत्ते लिए गए, वह पार।
rule-take-anyone = तीन या ज़्यादा खिलाड़ी बचे हों, तो एक हाथ खत्म होने और अगला शुरू होने के बीच कोई भी अपने से अगले खिलाड़ी के सारे पत्ते ले सकता है। जिसके पत्ते लिए गए, वह पार।
rule-draw-never = अपने आखिरी पत्ते से साफ़ हाथ जीतने पर आप पार। लेकिन किसी के भी पास पत्ते न बचें, तो हार आपकी।
rule-draw-duel = दो खिलाड़ी बचे हों, तो आखिरी पत्ते से हाथ जीतने पर आपको रद्दी से एक पत्ता खींचकर वही चलना होगा।
rule-draw-always = आखिरी पत्ते से हाथ जीतने पर आपको रद्दी से एक पत्ता खींचकर वही चलना होगा।
rule-cut-draw-loses = दो ही खिलाड़ी बचे हों और आपका खींचा हुआ पत्ता कट जाए, तो हार आपकी।
rule-cut-draw-picks-up = आपका खींचा हुआ पत्ता कट जाए, तो पत्ते उठाकर खेलते रहें।
rule-handicap = हारने वाले को अगले राउंड में अपने हिस्से के अलावा 2 सबसे बड़े पत्ते मिलते हैं। लगातार हारने पर हर बार एक पत्ता बढ़ता है, ज़्यादा से ज़्यादा 8 तक।
rule-losses = मैच { $rounds } राउंड का है। जो सबसे कम हारे, जीत उसकी।
rule-penalty = हारने वाले को 3 पॉइंट, सबसे पहले पार होने वाले को 0, और बाकी सबको 1 मिलता है। किसी के { $target } पॉइंट होने पर{ $limit ->
    [0] {""}
   *[other] {" "}या राउंड { $limit } के बाद
} मैच खत्म। जिसके पॉइंट सबसे कम, जीत उसकी।
rule-ties = बराबरी में राउंड के स्थानों का कम जोड़ जीतता है, फिर आखिरी राउंड का बेहतर स्थान।
rules-example-title = एक हाथ की मिसाल
rules-example = अमन ने { $led } से शुरू किया और मीना ने { $highest } चला। कबीर के पास चिड़ी नहीं थी, तो उसने { $cutter } चल दिया: { $cut }! ज़ोया की बारी नहीं आई। सबसे बड़ी चिड़ी मीना की थी, इसलिए तीनों पत्ते मीना ने उठाए।
rules-example-trump = तुरुप पान है। अमन ने { $led } से शुरू किया। मीना के पास चिड़ी नहीं थी, तो उसे तुरुप { $trump } चलना पड़ा। कबीर के पास दोनों नहीं थे, तो उसने { $cutter } चला: { $cut }! सबसे बड़ा पत्ता तुरुप था, इसलिए तीनों पत्ते मीना ने उठाए।
rules-tips-title = काम की बातें
rules-tip-shed = बड़े पत्ते शुरू में ही निकाल दें, जब सबके पास हर रंग हो।
rules-tip-duck = बाद में, सबसे बड़े पत्ते से बस थोड़ा छोटा चलें।
rules-tip-empty = कोई एक रंग खत्म कर लें, फिर उसकी चाल आने पर अपना सबसे बुरा पत्ता फेंकें।
rules-tip-remember = याद रखें किसके पास कौन-सा रंग नहीं है, और उसके रहते उस रंग से शुरू न करें।

brief-opening-any = किसी भी पत्ते से शुरुआत
brief-opening-ace = हुकुम के इक्के से शुरुआत
brief-opening-marked = निशान वाले हुकुम के इक्के से शुरुआत
brief-direction-clockwise = घड़ी की दिशा में
brief-direction-anticlockwise = घड़ी की उलटी दिशा में
brief-two-decks = दो गड्डियाँ
brief-safe-first-trick = पहला हाथ माफ़
brief-trump = पहली काट से तुरुप तय
brief-trump-forced = तुरुप ज़रूरी
brief-take-leader = पहली चाल वाला अगले के पत्ते ले सकता है
brief-take-anyone = कोई भी अगले के पत्ते ले सकता है
brief-draw-duel = आमने-सामने में रद्दी से खींचना
brief-draw-always = पहली चाल के लिए रद्दी से खींचना
brief-cut-draw-picks-up = खींचा पत्ता कटे तो उठाना
brief-handicap = हारने वाले को हैंडीकैप
brief-losses = { $rounds } राउंड, सबसे कम हारने वाले की जीत
brief-penalty = { $target } पेनल्टी पॉइंट{ $limit ->
    [0] {""}
   *[other] {" "}या राउंड { $limit }
} तक, सबसे कम वाले की जीत
duration-hours = { $count ->
    [one] { $count } घंटा
   *[other] { $count } घंटे
}
duration-minutes = { $count } मिनट
duration-seconds = { $count } सेकंड
brief-timer = हर बारी के लिए { $timer }
brief-no-timer = बारी का टाइमर नहीं
brief-level = { $level } लेवल के कंप्यूटर
brief-pace-slow = धीमी रफ़्तार
brief-pace-fast = तेज़ रफ़्तार
brief-seating-listed = सूची के क्रम में सीटें

editor-title-lobby = अपने नियम
editor-title-server = नई टेबलों के लिए { $heading }
editor-heading-server = सर्वर सेटिंग
editor-pick-setting = सेटिंग चुनें
editor-pick-rule = कोई नियम बदलें
editor-pick-value = विकल्प चुनें
editor-type-value = मान लिखें
editor-pick-channels = खेल के चैनल (सभी के लिए खाली छोड़ें)
editor-line = { $setting }: { $value }
editor-channels = खेल यहाँ शुरू हो सकता है: { $channels }
editor-every-channel = हर चैनल में

setting-preset = नियम
setting-seats = सीटें
setting-level = कंप्यूटर का लेवल
setting-timer = बारी का टाइमर
setting-timer-help = 15s से 24h तक, जैसे 90s या 5m; बंद करने के लिए off
setting-pace = रफ़्तार
setting-scoring = स्कोरिंग
setting-rounds = राउंड
setting-target = पेनल्टी की सीमा
setting-target-help = 3 से 30 तक
setting-round-limit = राउंड की सीमा
setting-round-limit-help = 1 से 99 तक, या off
setting-handicap = हैंडीकैप
setting-decks = गड्डियाँ
setting-opening = शुरुआती पत्ता
setting-first-trick = पहला हाथ
setting-draw = रद्दी से खींचना
setting-cut-draw = खींचा हुआ पत्ता कटने पर
setting-take = अगले के पत्ते लेना
setting-direction = दिशा
setting-trump = तुरुप
setting-hints = हिंट
setting-seating = बैठने का क्रम
setting-feed = खेल के अपडेट
setting-table-language = टेबल की भाषा (Language)
setting-loser-word = हारने वाले को क्या कहें
setting-loser-word-help = “इस बार” के बाद आएगा। हमेशा वाले शब्द के लिए खाली छोड़ें
setting-longest-timer = बारी के टाइमर की सीमा

value-on = चालू
value-off = बंद
value-trump-forced = ज़रूरी
value-trump-forced-help = दूसरे रंग का पहला पत्ता तुरुप है। रंग न हो, तो तुरुप चलना होगा
value-trump-optional = मर्ज़ी से
value-trump-optional-help = पहली काट तुरुप तय करती है। रंग न हो, तो तुरुप चलें या काटें
value-usual = हमेशा वाला
value-preset-bondi = बोंडी
value-preset-bondi-help = 2 से 7 खिलाड़ी। हारने वाले को अगली बार सबसे बड़े पत्ते मिलते हैं
value-preset-getaway = गेटअवे
value-preset-getaway-names = गेटअवे (भाभी, ठुल्ला, लाद)
value-preset-getaway-help = यानी भाभी, ठुल्ला, लाद। 3 से 13 खिलाड़ी, आखिर में आमना-सामना
value-preset-donkey = डॉन्की
value-preset-donkey-help = कासरगोड का कज़ुता (गधा), ज़रूरी तुरुप के साथ। 3 से 13 खिलाड़ी
value-preset-punjab = पंजाब
value-preset-punjab-names = पंजाब (पत्ते लेने वाली भाभी)
value-preset-punjab-help = गेटअवे, सुरक्षित पहले हाथ, रद्दी से खींचने और पत्ते लेने के साथ। 3 से 13 खिलाड़ी
value-preset-kazhutha = कज़ुता
value-preset-kazhutha-help = बिना तुरुप का डॉन्की (गधा)। 3 से 13 खिलाड़ी, घड़ी की उलटी दिशा
value-level-easy = आसान
value-level-easy-help = नौसिखिए की तरह खेलता है
value-level-normal = नॉर्मल
value-level-normal-help = खेल के गुर जानता है
value-level-hard = मुश्किल
value-level-hard-help = हर पत्ता याद रखता है
value-level-ultra = उस्ताद
value-level-ultra-help = आगे की सोचकर सबसे अच्छी चाल ढूँढता है
value-scoring-losses = हार की गिनती
value-scoring-losses-help = राउंड पहले से तय। जो सबसे कम हारे, जीत उसकी
value-scoring-penalty = पेनल्टी
value-scoring-penalty-help = हारने वाले को 3, सबसे पहले पार को 0, बाकी को 1, तय सीमा तक
value-opening-any = कोई भी
value-opening-any-help = हुकुम के इक्के वाला किसी भी पत्ते से शुरू करे
value-opening-ace = इक्का
value-opening-ace-help = हुकुम के इक्के से ही शुरू करना होगा
value-first-trick-ordinary = सामान्य
value-first-trick-ordinary-help = बाकी हाथों की तरह यह भी कट सकता है
value-first-trick-safe = माफ़
value-first-trick-safe-help = सब चलते हैं, और किसी को उठाना नहीं पड़ता
value-draw-never = कभी नहीं
value-draw-never-help = आखिरी पत्ते से हाथ जीतने पर आप पार
value-draw-duel = आमने-सामने में
value-draw-duel-help = दो बचे हों, तो आखिरी पत्ते से हाथ जीतने वाला एक पत्ता खींचकर चलता है
value-draw-always = हमेशा
value-draw-always-help = जिसे अगला हाथ शुरू करना हो, वह पार नहीं हो सकता
value-cut-draw-loses = आमने-सामने में हार
value-cut-draw-picks-up = पत्ते उठाने होंगे
value-take-leader = पहली चाल वाला
value-take-leader-help = पहली चाल वाला अगले खिलाड़ी के सारे पत्ते ले सकता है
value-take-anyone = कोई भी
value-take-anyone-help = कोई भी अपने से अगले खिलाड़ी के सारे पत्ते ले सकता है
value-direction-clockwise = घड़ी की दिशा
value-direction-anticlockwise = घड़ी की उलटी दिशा
value-hints-solo = अकेले खेलने पर
value-hints-solo-help = सिर्फ़ तब, जब एक ही इंसान खेल रहा हो
value-seating-shuffled = फेंटकर
value-seating-listed = सूची के क्रम में
value-pace-slow = धीमी
value-pace-normal = सामान्य
value-pace-fast = तेज़
value-feed-grouped = एक साथ
value-feed-grouped-help = एक मैसेज में कई हाथ
value-feed-every-trick = हर हाथ पर
value-feed-every-trick-help = हर नतीजे का अलग मैसेज

setup-value = “{ $setting }” के विकल्प: { $allowed }।
setup-other-scoring = “{ $setting }” दूसरी तरह की स्कोरिंग की सेटिंग है। पहले स्कोरिंग बदलें।
setup-seats = { $title } { $fewest } से { $most } खिलाड़ियों का खेल है।
setup-other-rules = इससे आगे जाने के लिए पहले दूसरे नियम चुनें।
setup-fewer-seats = { $count } लोग बैठे हैं, इसलिए टेबल पर कम से कम { $count } सीटें चाहिए।
setup-one-deck-only = { $title } में एक ही गड्डी चलती है।
setup-too-few-for-two-decks = दो गड्डियों के लिए कम से कम { $seats } सीटें चाहिए। पहले सीटें बढ़ाएँ।
setup-too-many-for-one-deck = { $seats } या ज़्यादा सीटों पर एक गड्डी कम पड़ती है, इसलिए दो लगती हैं।
setup-loser-word = यह शब्द बहुत लंबा है: मात्राएँ गिनकर ज़्यादा से ज़्यादा { $most } अक्षर रखें।
setup-timer-too-long = इस सर्वर में बारी का टाइमर ज़रूरी है, ज़्यादा से ज़्यादा { $time } का।

## The table

button-join = जुड़ें
button-leave = छोड़ें
button-add-bot = बॉट जोड़ें
button-remove-bot = बॉट हटाएँ
button-house-rules = अपने नियम
button-deal = बाँटें
button-my-hand = मेरे पत्ते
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

lobby-title = 🃏 { $title }: खेलने के लिए “जुड़ें” दबाएँ
lobby-host = 👑 { $name } (होस्ट)
lobby-person = 👤 { $name }
lobby-computer = 🤖 { $name }
lobby-empty = ▫️ { $count ->
    [one] { $count } सीट खाली
   *[other] { $count } सीटें खाली
}, दोस्तों या कंप्यूटर के लिए
lobby-link = दोस्तों को बुलाएँ:
lobby-by-invitation = 🔒 सिर्फ़ बुलावे पर।
invited = अब { $name } को शामिल होने की अनुमति है।
lobby-closes = कुछ न हुआ, तो लॉबी { $time } बंद हो जाएगी।
lobby-closed = यह लॉबी बंद हो गई: { $ending ->
    [expired] 15 मिनट तक कुछ नहीं हुआ।
    [deserted] सब चले गए।
   *[stopped] खेल रोक दिया गया।
} { $start } से नई खोलें।
thread-name = { $name } के साथ { $title }
thread-opened = 🃏 { $name } ने { $thread } में टेबल खोली है।

table-title = { $title } · { $round }
table-trump = 🎺 तुरुप: { $suit }
seat-cards = { $count ->
    [one] { $count } पत्ता
   *[other] { $count } पत्ते
}
open-trick = हाथ { $number }
turn-play = { $name } की बारी
turn-lead = { $name } की पहली चाल
turn-draw = { $name } ने आखिरी पत्ते से हाथ जीता, अब रद्दी से खींचना होगा
turn-deadline = { $turn } · ⏱️ { $time }
turn-idle = { $name } का इंतज़ार है, जो अभी यहाँ नहीं हैं। कोई भी खिलाड़ी उनकी सीट कंप्यूटर को दे सकता है।
turn-paused = ⏸️ खेल रुका है: यहाँ कोई नहीं है। आगे खेलने के लिए { $button } दबाएँ, या { $start } से नया खेल शुरू करें। टेबल { $time } बंद हो जाएगी।
turn-on-pause = ⏸️ सबकी सहमति से विराम। खेल ज़्यादा से ज़्यादा { $time } फिर शुरू होगा।
latecomers = ⏳ अगले राउंड से खेल में: { $names }
stop-votes = ✋ मैच बंद करें? { $needed } वोट चाहिए, अब तक { $votes }।
last-round = 🏁 इस राउंड के बाद मैच बंद होगा।
last-round-votes = ✋ इस राउंड के बाद बंद करें? { $needed } वोट चाहिए, अब तक { $votes }।
pause-votes = ⏸️ विराम लें? { $needed } में से { $votes } सहमत।
resume-votes = ▶️ { $needed } में से { $votes } आगे खेलने को तैयार।
kick-votes = ✋ { $name } को हटाएँ? { $needed } वोट चाहिए, अब तक { $votes }।
nudge = { $mention }, आपकी बारी है।
match-ended = { $ending ->
   *[finished] आखिरी नतीजे
    [stopped] मैच बंद कर दिया गया।
    [voided] मॉडरेटर या मालिक ने मैच बंद किया, और आखिरी राउंड रद्द कर दिया।
    [deserted] सब चले गए, इसलिए मैच खत्म।
    [replaced] रुके हुए मैच की जगह नए मैच ने ले ली।
    [expired] कोई नहीं लौटा, इसलिए मैच बंद हो गया।
    [unknown] मैच समय से पहले खत्म हो गया।
}
match-ended-early = पूरे हो चुके राउंड रिकॉर्ड में रहेंगे।
standings-title = आखिरी नतीजे
standings-description = आखिरी नतीजे: { $rows }

hand-seated = आपकी सीट पक्की। पत्ते बँटने के बाद यहीं दिखेंगे।
hand-hosting = आप होस्ट हैं: सब आ जाएँ, तो { $button } दबाएँ। आपके पत्ते यहीं दिखेंगे।
hand-waiting = अगले राउंड में आपको एक कंप्यूटर की सीट मिलेगी। आपके पत्ते यहीं दिखेंगे।
hand-not-seated = अब आप इस टेबल पर नहीं हैं।
hand-closed = यह टेबल बंद हो गई। { $start } से नई खोलें।
hand-next-deal = अगले राउंड के पत्ते बँटने वाले हैं।
hand-other-suits = बाकी रंग: { $cards }
hand-out = ✅ आप नंबर { $place } पर पार!
hand-covered = 💤 आपकी जगह कंप्यूटर खेल रहा है। सीट वापस लेने के लिए { $button } दबाएँ।
hand-forced = सिर्फ़ { $card } चला जा सकता है, इसलिए आपकी ओर से वही चला जा रहा है।
hand-confirm-take = { $name } के सारे पत्ते ({ $cards }) लेने हैं? इससे उनका पार होना और हार से बचना पक्का है।

left-lobby = आपने लॉबी छोड़ दी।
left-queue = अब आप सीट की लाइन में नहीं हैं।
left-match = आपने मैच छोड़ दिया। आगे आपकी जगह कंप्यूटर खेलेगा।
confirm-leave = यह मैच छोड़ना है? आगे आपकी जगह कंप्यूटर खेलेगा, इस राउंड का नतीजा आपके ही नाम रहेगा, और दोबारा जुड़ने का मौका नहीं मिलेगा।
confirm-leave-tournament = यह टेबल छोड़ें? पत्ते या राउंड बाकी हैं, तो इस चरण के अंक नहीं मिलेंगे, और आप टूर्नामेंट से बाहर हो जाएँगे।
stayed = आप अब भी मैच में हैं।
stopped = बंद कर दिया।
stop-voted = मैच बंद करने का आपका वोट गिन लिया: { $needed } चाहिए, अब तक { $votes }।
voted = आपका वोट गिन लिया: { $needed } चाहिए, अब तक { $votes }।
votes-withdrawn = इस मेज़ पर आपके वोट वापस ले लिए गए।
paused = मैच में विराम है, ज़्यादा से ज़्यादा { $time } का।
kick-done = उन्हें इस मेज़ से हटा दिया, और वे लौट नहीं सकते।
kick-decided = यह राउंड खत्म होते ही वे हट जाएँगे। इसका नतीजा उन्हीं के नाम रहेगा।
you-are-leaving = यह राउंड खत्म होते ही आपको हटा दिया जाएगा। इसका नतीजा आपके ही नाम रहेगा।
confirm-stop = यह मेज़ सबके लिए बंद करें? किसी का कोई राउंड दाँव पर नहीं है।
confirm-stop-counted = मैच अभी बंद करें? यह राउंड कंप्यूटर पूरा करेंगे, और यह गिना जाएगा। आपके पास पत्ते बचे हैं, तो इसमें हार हो सकती है, और मैच की जीत आपकी नहीं होगी।
nothing-changed = कुछ नहीं बदला।

refused-no-table = यहाँ कोई खेल नहीं चल रहा। { $start } से शुरू करें।
refused-closed = वह खेल खत्म हो चुका। { $start } से नया शुरू करें।
refused-not-dealt = पत्ते अभी बँटे नहीं हैं। होस्ट को { $button } दबाना होगा।
refused-already-dealt = पत्ते बँट चुके हैं। आपकी सीट है, तो { $hand } से अपने पत्ते देखें।
refused-already-seated = आपके पास पहले से सीट है।
refused-join-first = इस टेबल पर आपकी सीट नहीं है। पहले { $button } दबाएँ।
refused-not-seated = इस मैच में आपकी सीट नहीं है। अभी खेल देखें, और अगले मैच में जुड़ें।
refused-join-late = इस मैच में आपकी सीट नहीं है। किसी कंप्यूटर की सीट लेने के लिए टेबल पर { $button } दबाएँ।
refused-last-round = यह आखिरी राउंड है, इसलिए कोई सीट खाली नहीं होगी। अगले मैच में जुड़ें।
refused-no-spare-seat = इस टेबल पर कोई सीट नहीं बची। अभी खेल देखें, और अगले मैच में जुड़ें।
refused-paused-stranger = इस मैच में आपकी सीट नहीं है, पर यह रुका हुआ है: { $start } से इसकी जगह नया शुरू करें।
refused-has-left = आपने यह मैच छोड़ दिया था। अगले मैच में जुड़ें।
refused-full = टेबल भर गई है: { $title } में ज़्यादा से ज़्यादा { $most } सीटें होती हैं।
refused-no-bot = कंप्यूटर की कोई सीट हटाई नहीं जा सकती: { $title } के लिए कम से कम { $fewest } खिलाड़ी चाहिए।
refused-not-host = यह सिर्फ़ होस्ट ({ $name }) का काम है। वे 3 मिनट तक कुछ न दबाएँ, तो फिर कोशिश करें: तब होस्ट आपको बना दिया जाएगा।
refused-not-your-turn = अभी आपकी बारी नहीं है।
refused-outdated = खेल आगे बढ़ चुका था, इसलिए कोई पत्ता नहीं चला। अब आपके पत्ते ये हैं।
refused-too-late = आपका समय खत्म हो गया था, इसलिए आपकी ओर से { $card } चल दिया गया।
refused-round-over = वह राउंड खत्म हो चुका।
refused-not-held = वह पत्ता आपके पास नहीं है।
refused-must-follow = आपको { $suit } का ही पत्ता चलना होगा।
refused-must-trump = चाल का रंग नहीं है, इसलिए तुरुप { $trump } चलना होगा।
refused-must-open = आपको हुकुम के इक्के से ही शुरू करना होगा।
refused-must-draw = अभी रद्दी से पत्ता खींचा जा रहा है।
refused-take = अभी किसी के पत्ते नहीं लिए जा सकते।
refused-hints-off = इस टेबल पर हिंट बंद हैं।
refused-only-in-solo = यह तभी हो सकता है जब आप अकेले कंप्यूटर के साथ खेलें।
refused-nothing-to-undo = इस राउंड में अब कोई चाल वापस नहीं ली जा सकती।
refused-not-idle = उस सीट पर अभी कंप्यूटर की ज़रूरत नहीं है।
refused-on-pause = मैच में विराम है। सबके मेज़ पर { $button } दबाते ही खेल आगे बढ़ेगा।
refused-not-on-pause = विराम खत्म हो गया, खेल जारी है।
refused-no-pauses = एक मैच में सिर्फ़ { $most } विराम मिलते हैं। खेलते रहें, या बंद करने का वोट दें।
refused-only-host-kicks = लॉबी से किसी को सिर्फ़ मेज़बान या मॉडरेटर हटा सकते हैं।
refused-kick-self = खुद जाना हो, तो { $leave } लिखें।
refused-nobody-to-kick = इस मेज़ पर उनकी कोई सीट नहीं है।
refused-void = राउंड वही मॉडरेटर रद्द कर सकता है जिसकी मैच में सीट न हो।
refused-no-round-to-finish = मैच आगे बढ़ चुका है, इसलिए वह विकल्प अब लागू नहीं होता।
refused-too-few-to-remove = किसी को हटाने के लिए कम से कम दो वोट चाहिए, और वोट देने वाला कोई और नहीं है। आप मैच छोड़ सकते हैं।
refused-kicked = आपको इस मेज़ से हटा दिया गया है। आप अगली में शामिल हो सकते हैं।
refused-not-invited = यह टेबल बुलाए गए लोगों के लिए है। इसके खिलाड़ी आपको { $invite } से जोड़ सकते हैं।
refused-open-to-all = इस टेबल की कोई मेहमान सूची नहीं है। उसके लिए { $start } के साथ { $option } चुनें।
refused-too-many-guests = मेहमान सूची में होस्ट समेत { $most } लोग आते हैं। ज़्यादा के लिए किसी रोल को बुलाएँ।
refused-invitation = { $option } में @ लिखकर सूची से हर व्यक्ति को चुनें, या एक रोल चुनें।
refused-solo-guests = अकेले के खेल में मेहमान नहीं होते। { $option } हटा दें, या सर्वर में solo के बिना टेबल खोलें।
refused-solo-stranger = यह किसी का अकेले का खेल है। { $start } से यहीं अपनी टेबल खोलें।
refused-barred = एक मॉडरेटर ने आपको इस सर्वर में खेलने से रोका है। रोक हटाने के लिए किसी मॉडरेटर से कहें।
refused-moderators-only = मॉडरेशन के लिए { $permission } परमिशन चाहिए।
refused-nothing-to-void = उस मैच का अब लीडरबोर्ड पर कुछ नहीं है।
refused-own-loss = आप उस मैच का एक राउंड हारे थे। किसी दूसरे मॉडरेटर से, या { $permission } वाले किसी से कहें।
refused-in-use = यहाँ पहले से खेल चल रहा है। दूसरे चैनल में खेलें, या { $start } के साथ { $option } चुनें।
refused-rematch = एक और मैच वही माँग सकते हैं जो इसमें खेले थे। { $start } से नई टेबल खोलें।
refused-channel = यहाँ खेलने की इजाज़त नहीं है। { $channels } में खेलें।
refused-permissions = यहाँ खेल चलाने के लिए मुझे यह परमिशन चाहिए: { $permissions }। किसी मॉडरेटर से कहें कि इस चैनल में मुझे दे दें।
refused-not-a-member = अगर सर्वर की सदस्य सूची में मेरा नाम नहीं है, तो किसी मैनेजर को मुझे मेरे इनवाइट लिंक से जोड़ना होगा।
refused-threads-limited = Discord अभी यहाँ नया थ्रेड नहीं बनने दे रहा। { $option } हटा दें, या फिर कोशिश करें: { $time }।
trouble-limited = Discord ने मुझे अगली पोस्ट से पहले रुकने को कहा है। फिर कोशिश करें: { $time }।
obstacle-thread = इस प्राइवेट थ्रेड में जुड़े बिना मुझसे पोस्ट नहीं होगा। यहाँ मुझे मेंशन करें, फिर दोबारा शुरू करें।
obstacle-voice = वॉइस चैनल की चैट में पोस्ट करने के लिए मुझे वहाँ Connect परमिशन चाहिए। मॉडरेटर से कहें, या टेक्स्ट चैनल में खेलें।
obstacle-access = यह चैनल मुझे नहीं दिखता, इसलिए टेबल पोस्ट नहीं हो सकती। मॉडरेटर मुझे View Channel दे सकते हैं। सदस्य सूची में मेरा नाम न हो, तो मैनेजर मुझे इनवाइट लिंक से जोड़ें।
obstacle-permission = मुझे यहाँ पोस्ट करने की अनुमति नहीं है। मॉडरेटर से कहें कि मुझे इस चैनल में मैसेज भेजने दें।
obstacle-direct = आपके डायरेक्ट मैसेज मेरे लिए बंद हैं। हमारे साझा सर्वर के सदस्यों के लिए उन्हें खोलें, या उसी सर्वर में खेलें।
obstacle-locked = यह थ्रेड लॉक है, इसलिए यहाँ पोस्ट नहीं हो सकता। मॉडरेटर से खुलवाएँ, या कहीं और खेलें।
obstacle-automod = इस सर्वर का AutoMod टेबल को रोक रहा है, शायद किसी नाम की वजह से। मॉडरेटर मेरे रोल या इस चैनल को छूट दे सकते हैं।
obstacle-threads = इस सर्वर में उतने थ्रेड खुले हैं जितने Discord होने देता है। मॉडरेटर कुछ पुराने थ्रेड बंद कर सकते हैं।
refused-thread = नया थ्रेड सिर्फ़ सर्वर के टेक्स्ट चैनल में खुल सकता है। यहाँ { $option } के बिना शुरू करें।
refused-manage-server = सर्वर सेटिंग के लिए { $permission } परमिशन चाहिए।
permission-manage-server = सर्वर मैनेज करें (Manage Server)
permission-manage-messages = मैसेज मैनेज करें (Manage Messages)
refused-servers-only = यह सिर्फ़ सर्वर में काम करता है।
refused-unknown = यह बटन या कमांड अब नहीं चलता। { $hand } से अपने पत्ते देखें, या { $start } से खेल शुरू करें।
refused-flood = ज़रा धीरे! आपने लगातार बहुत बार दबा दिया। { $seconds } सेकंड बाद फिर कोशिश करें।
trouble-overloaded = टेबल अभी व्यस्त है, इसलिए कुछ नहीं हुआ। ज़रा रुककर फिर कोशिश करें।
trouble-coach-busy = बहुत सारे संकेत और समीक्षाएँ कतार में हैं। थोड़ी देर में फिर कोशिश करें।
trouble-storage = मेरे डेटाबेस में दिक्कत आई, इसलिए कुछ नहीं हुआ। ज़रा रुककर फिर कोशिश करें।
trouble-other = मेरी तरफ़ से कुछ गड़बड़ हो गई। फिर कोशिश करें, या { $hand } चलाएँ।
permission-view-channel = चैनल देखें (View Channel)
permission-send-messages = मैसेज भेजें (Send Messages)
permission-send-messages-in-threads = थ्रेड में मैसेज भेजें (Send Messages in Threads)
permission-create-public-threads = पब्लिक थ्रेड बनाएँ (Create Public Threads)

## The lesson

button-lesson = दो मिनट में सीखें
button-again = फिर कोशिश करें
button-restart = फिर से शुरू करें
button-next = आगे
button-solo = कंप्यूटर से खेलें
lesson-pointer = खेल नहीं आता? { $rules } से दो मिनट में सीखें।
lesson-title = { $number }/{ $count }: { $topic }

lesson-follow = वही रंग चलें
lesson-follow-task = अपने पत्ते खत्म करें: आखिर में जिसके पास पत्ते बचे, उसकी हार। { $first } ने पान से शुरू किया है, तो आपको भी पान ही चलना है। पान का कोई पत्ता दबाएँ।
lesson-follow-result = सबने वही रंग चला, इसलिए ये पत्ते खेल से हट गए। अगला हाथ सबसे बड़े पत्ते वाले से शुरू होगा।
lesson-follow-best = 👍 आपने बादशाह से नीचे रहकर एक बड़ा पत्ता निकाल दिया।
lesson-follow-other = 💡 बेगम भी बादशाह से छोटी थी। जब तक खतरा न हो, बड़े पत्ते निकालते रहें।

lesson-get-cut = जब काट पड़े
lesson-get-cut-task = { $second } ने चिड़ी के छोटे पत्ते से शुरू किया है, और आपके चिड़ी के दोनों पत्ते उससे बड़े हैं। आपके बाद { $first } की बारी है। वही रंग चलें।
lesson-get-cut-result = { $first } के पास चिड़ी नहीं थी, तो दूसरा रंग चल दिया: यही है काट। इससे हाथ वहीं खत्म होता है, और सारे पत्ते उसे उठाने पड़ते हैं जिसकी चिड़ी सबसे बड़ी हो। यानी आपको!
lesson-get-cut-best = 💡 इसीलिए बड़े पत्ते खतरनाक हैं। याद रखें, { $first } के पास चिड़ी नहीं है।
lesson-get-cut-other = 💡 दोनों में से कोई भी चिड़ी चलने पर उठाना ही पड़ता। याद रखें, { $first } के पास चिड़ी नहीं है।

lesson-cut = अब आप काटें
lesson-cut-task = हुकुम की चाल है और आपके पास हुकुम नहीं, तो अब काटने की बारी आपकी। कोई भी पत्ता चलेगा: वह चुनें जिससे सबसे पहले पीछा छुड़ाना हो।
lesson-cut-result = हुकुम का सबसे बड़ा पत्ता { $second } का था, तो आपके पत्ते समेत पूरा हाथ { $second } को उठाना पड़ा।
lesson-cut-best = 👍 इक्के से पीछा छुड़ाना ही सबसे मुश्किल होता है।
lesson-cut-other = 💡 इक्का देना बेहतर था: उसी से पीछा छुड़ाना सबसे मुश्किल होता है।

lesson-get-out = पार हो जाएँ
lesson-get-out-task = आपके पास एक ही पत्ता बचा है। चल दें!
lesson-get-out-result = हाथ पूरा हुआ और आपके पत्ते खत्म, यानी आप पार! अब कोई खतरा नहीं। बाकी लोग खेलते रहेंगे, और जो अकेला बचेगा उसकी हार।
lesson-get-out-best = 🎉 मूल खेल यही है। किसी मेज़ पर और नियम हो सकते हैं: डॉन्की में काटने से पहले तुरुप चलना होता है। { $rules } में देखें।

button-more-lessons = और सबक

lesson-count = रंग गिनें
lesson-count-task = हर रंग में 13 पत्ते होते हैं। चिड़ी के ग्यारह पत्ते रद्दी में जा चुके हैं, पर पान के सिर्फ़ आठ। गिनें, फिर चाल चलें।
lesson-count-result = चाल से पहले गिनें कि दूसरों के पास उस रंग के कितने पत्ते बचे हो सकते हैं।
lesson-count-best = 👍 उनके पास पान के चार पत्ते थे, और चिड़ी का एक भी नहीं।
lesson-count-other = 💡 ग्यारह गए और दो आपके, कुल 13। और किसी के पास चिड़ी नहीं थी, इसलिए छोटा पत्ता भी लौट आया।

lesson-make-void = एक रंग खत्म करें
lesson-make-void-task = आपके पास हुकुम नहीं है, तो आप काटेंगे। बेगम आपका सबसे बड़ा पत्ता है, पर क्या उसी को देना चाहिए?
lesson-make-void-result = कोई रंग आपके पास खत्म हो जाए, तो वह जब भी चले, आप काट सकते हैं।
lesson-make-void-best = 👍 यह आपका ईंट का अकेला पत्ता था। बेगम चिड़ी के दो छोटे पत्तों के पीछे रुक सकती है।
lesson-make-void-other = 💡 गुलाम आपका ईंट का अकेला पत्ता था। उसे दे दें, तो आप ईंट भी काट सकते हैं।

lesson-keep-low = छोटा पत्ता बचाएँ
lesson-keep-low-task = आपकी बारी आखिर में है, इसलिए यह हाथ कोई नहीं काट सकता। नीचे रहेंगे, या जीतेंगे?
lesson-keep-low-result = राउंड के आखिर में छोटे पत्ते से ही आप चाल दूसरे को देते हैं और काट से बचते हैं।
lesson-keep-low-best = 👍 बादशाह सलामत निकल गया, और दुक्की ज़रूरत के लिए बची है।
lesson-keep-low-other = 💡 अब पान में बस बादशाह बचा है, और अगली बार वही सबसे बड़ा होगा। उसे निकालने का मौका यही था।

lesson-duel = आखिरी दो
lesson-duel-task = दो खिलाड़ी बचें, तो जो पत्ते नहीं निकले वे सब सामने वाले के पास हैं। { $first } के पास पान का पंजा और एक ईंट है। चाल चलें।
lesson-duel-result = आखिर में जिसे वह रंग चलना पड़े जो सामने वाले के पास नहीं, वह कटता है और हारता है।
lesson-duel-best = 👍 यह हाथ { $first } को जीतना पड़ा, और अब ईंट चलनी होगी। आप उसे काटकर पार हो जाएँगे।
lesson-duel-other = 💡 चाल आपके पास रह गई, और आपके आखिरी पान पर { $first } की काट पड़ेगी। दुक्की से चाल चली जाती।

lesson-take = पत्ते ले लें
lesson-take-task = कुछ खेलों में चाल वाला अगले खिलाड़ी के पत्ते ले सकता है, और वह खिलाड़ी पार हो जाता है। { $second } के पास हुकुम नहीं है। बादशाह चलें, या { $first } के पत्ते लें?
lesson-take-result = पत्ते तभी लें जब आपकी हर चाल वैसे भी कटनी हो, और पत्ते थोड़े हों।
lesson-take-best = 👍 आपको पान की दुक्की मिली। उसे चलें, और चाल से छुटकारा पाएँ।
lesson-take-other = 💡 आपको क्या उठाना है, यह { $second } ने चुना। पत्ते लेते, तो चलने को पान का छोटा पत्ता मिलता।

lesson-trump = तुरुप
lesson-trump-task = डॉन्की में रंग न हो तो तुरुप चलना ज़रूरी है, जो चले हुए रंग से बड़ा होता है। तुरुप पान है। आखिरी बारी { $first } की है, जिनके पास न चिड़ी है न पान।
lesson-trump-result = वही काट सकता है जिसके पास न वह रंग हो न तुरुप, और तब सबसे बड़ा तुरुप हाथ उठाता है।
lesson-trump-best = 👍 तुरुप चलना ज़रूरी है, पर पिछले तुरुप से बड़ा चलना नहीं।
lesson-trump-other = 💡 { $first } की काट पक्की थी। पंजा नहले से नीचे रहता।

## Leaderboard and statistics

board-title = लीडरबोर्ड
board-row-par = #{ $place } { $name } · { $rate }% हार, औसत { $par }%
board-lost-against-par = { $rate }% हार, औसत { $par }%
board-row-rating = #{ $place } { $name } · ⭐ { $rating }
board-record = { $rounds } राउंड में { $losses } हार · { $wins } मैच में जीत
board-rating = ⭐ { $rating }
board-provisional = { $rating }?
board-own-row = { $row } 👈
board-newcomers = 🌱 अभी तक { $rounds } से कम राउंड
board-unsettled = 🌱 { $rounds } से कम रेटेड राउंड, इसलिए आखिर में
board-about-par = औसत यानी उन्हीं टेबलों पर एक औसत खिलाड़ी कितना हारता: चार सीटों पर 25%। अपने औसत के मुकाबले सबसे कम हारने वाले सबसे ऊपर हैं।
board-about-worst = औसत यानी उन्हीं टेबलों पर एक औसत खिलाड़ी कितना हारता: चार सीटों पर 25%। अपने औसत के मुकाबले सबसे ज़्यादा हारने वाले सबसे ऊपर हैं।
board-about-rating = ⭐ रेटिंग है, जो यहाँ के सभी खेलों में पार होने के क्रम से बनती है। “?” यानी नया खिलाड़ी।
board-page = पेज { $page }/{ $pages }
board-empty = यहाँ अभी किसी ने कोई राउंड पूरा नहीं किया। { $start } से टेबल खोलें।
board-empty-filtered = यहाँ अभी किसी ने ऐसा कोई राउंड पूरा नहीं किया।
board-hidden = 🙈 आपका नाम छिपा है, इसलिए यह सिर्फ़ आपको दिख रहा है। इसे { $preferences } में बदलें।
board-unlisted = एक मॉडरेटर ने आपको इस लीडरबोर्ड से हटाया है। आपके राउंड अब भी दर्ज होते हैं।

board-menu = समय, नियम या क्रम बदलें
board-period-all = शुरू से अब तक
board-period-month = इस महीने
board-period-week = इस हफ़्ते
board-period-last-month = पिछले महीने
board-period-last-week = पिछले हफ़्ते
board-rules-all = सभी नियम
board-company-all = सभी खेल
board-company-people = लोगों के साथ
board-company-solo = अकेले
board-order-par = औसत के मुकाबले हार से
board-order-rating = रेटिंग से
board-order-worst = सबसे खराब पहले
board-previous = पिछला
board-next = अगला

stats-title = 📊 इस सर्वर में { $name }
stats-rating = ⭐ रेटिंग { $rating }, सबसे ऊँची { $best }
stats-provisional = रेटिंग पक्की होने में { $rounds } रेटेड राउंड बाकी
stats-losses = 📉 { $rate } राउंड में हार, औसत { $par }%
stats-percent = { $number }%
stats-first-outs = 🥇 सबसे पहले पार: { $count } बार
stats-streak = 🔥 लगातार बिना हारे: { $current } राउंड, रिकॉर्ड { $best }
stats-cuts = 💥 काट: { $given } बार दी, { $taken } बार खाई
stats-pile = 📚 सबसे बड़ा ढेर उठाया: { $cards } पत्ते
stats-catcher = 🎯 सबसे ज़्यादा { $name } ने काटा, { $times } बार
stats-catcher-computer = { $level } लेवल के कंप्यूटर
stats-catcher-hidden = एक गुमनाम खिलाड़ी
stats-against = ⚔️ साथ खेले राउंड: { $ahead } में आप आगे, { $behind } में वे
stats-against-losses = 📉 इनमें आप { $mine } हारे, और वे { $theirs }
stats-against-cuts = 💥 काट: आपने उन्हें { $mine } बार दी, उन्होंने आपको { $theirs } बार
stats-about = औसत यानी उन्हीं टेबलों पर एक औसत खिलाड़ी कितना हारता। कंप्यूटरों की रेटिंग तय है, और किसी लेवल से खेलकर आपकी रेटिंग उससे अगले लेवल की रेटिंग तक ही बढ़ती है: { $levels }
stats-level = { $level } { $rating }
stats-chart-title = { $rounds ->
    [one] { $rounds } रेटेड राउंड में रेटिंग
   *[other] पिछले { $rounds } रेटेड राउंड में रेटिंग
}
stats-chart-description = रेटिंग का लाइन चार्ट, { $first } से { $last } तक। सबसे कम { $lowest }, और सबसे ज़्यादा { $highest }।
stats-share = सबको दिखाएँ
stats-none = आपने यहाँ अभी कोई राउंड पूरा नहीं किया। { $start } से टेबल खोलें।
stats-none-other = उन्होंने यहाँ अभी कोई राउंड पूरा नहीं किया।
stats-private = उन्होंने अपने आँकड़े छिपा रखे हैं।
stats-not-shared = आपका नाम छिपा है, इसलिए आपके आँकड़े दूसरों को नहीं दिखेंगे। इसे { $preferences } में बदलें।

## A person's own things

review-title = { $round }: { $seats } खिलाड़ियों में आपका नंबर { $place } रहा।
review-title-lost = { $round }: इसमें आपकी हार हुई।
review-method = उस वक्त आपको जो पता हो सकता था, उसके अंदाज़े से ये चालें सबसे महँगी पड़ीं। दो ही खिलाड़ी बचने पर यह मानकर परखा जाता है कि आगे कोई गलती नहीं होगी।
review-clean = उस वक्त आपको जो पता हो सकता था, उसके हिसाब से आपकी { $count ->
    [one] { $count } चाल में कोई साफ़ चूक नहीं थी।
   *[other] { $count } चालों में कोई साफ़ चूक नहीं थी।
}
review-no-choice = इस राउंड में आपके पास चुनने को कुछ नहीं था।
review-record = राउंड का रिकॉर्ड साथ में है।
review-record-description = राउंड में बँटे पत्ते और चालें, JSON में। आपके पत्ते नंबर { $hand } पर हैं

preferences-title = { $heading }, हर सर्वर के लिए
preferences-heading = आपकी पसंद
setting-pings = मेरी बारी पर मुझे टैग करें
value-pings-at-once = तुरंत
value-pings-when-slow = देर होने पर
value-pings-when-slow-help = 15 सेकंड बाद, या जब आपके पत्ते दिखाए न जा सकें
value-pings-never = कभी नहीं
setting-language = भाषा (Language)
value-language-auto = अपने आप
value-language-en = English
value-language-dv = ދިވެހި (Dhivehi)
value-language-hi = हिन्दी (Hindi)
value-language-ur = اردو (Urdu)
setting-cards = मेरे पत्ते कैसे दिखें
value-cards-pictures = तस्वीरें
value-cards-text = सादा टेक्स्ट
value-cards-text-help = स्क्रीन रीडर के लिए सबसे अच्छा
setting-confirm-cards = हर पत्ता चलने से पहले पूछें
value-confirm-cards-on-help = पत्ता चुनें, फिर “चलें” दबाएँ
setting-play-forced = एक ही चाल हो तो अपने आप चलें
value-play-forced-on-help = जब एक ही पत्ता चला जा सके। फ़ौरन चाल देखकर दूसरे भाँप सकते हैं
setting-voids = किसका कौन-सा रंग खत्म है, दिखाएँ
value-voids-on-help = सिर्फ़ वही जो टेबल पर सबने देखा है
setting-board = लीडरबोर्ड पर मेरा नाम
setting-face = मेरा चेहरा
face-name = { $face ->
   *[initials] नाम के अक्षर
    [tiger] बाघ
    [elephant] हाथी
    [peacock] मोर
    [parrot] तोता
    [monkey] बंदर
    [owl] उल्लू
    [cat] बिल्ली
    [rabbit] खरगोश
    [panda] पांडा
    [turtle] कछुआ
    [fish] मछली
    [crab] केकड़ा
}
value-board-shown = दिखे
value-board-hidden = छिपा रहे
value-board-hidden-help = आपके नतीजे और आँकड़े सिर्फ़ आपको दिखेंगे

button-export = मेरा डेटा भेजें
button-erase = मेरा डेटा मिटाएँ
button-confirm-erase = हाँ, मिटा दें
button-reset = लीडरबोर्ड रीसेट करें
button-confirm-reset = हाँ, रीसेट करें
export-done = सभी सर्वरों को मिलाकर, मेरे पास आपका यह डेटा है।
export-description = आपकी पसंद, नाम और नतीजे, JSON में
erase-question = { $every } सर्वर से आपकी पसंद, नाम और नतीजे मिटा दें? आपका कोई खेल चल रहा हो, तो वह भी छूट जाएगा। मिटा हुआ डेटा वापस नहीं आएगा।
erase-every = हर
erase-done = आपका डेटा मिटा दिया गया। चैनलों में पहले भेजे गए मैसेज वहीं रहेंगे।
erase-traces = अब आपका कोई डेटा इस्तेमाल नहीं होता। कोई बैकअप या दूसरा प्रोग्राम डेटाबेस पढ़ रहा है, इसलिए आखिरी निशान उसके खत्म होते ही मिटेंगे। पहले भेजे गए मैसेज वहीं रहेंगे।
reset-question = इस सर्वर का लीडरबोर्ड रीसेट कर दें? सबकी गिनती फिर 0 राउंड से शुरू होगी।
reset-done = लीडरबोर्ड रीसेट हो गया।
moderation-title = मॉडरेशन
moderation-barred = खेलने पर रोक: { $names }
moderation-unlisted = लीडरबोर्ड से बाहर: { $names }
moderation-no-acts = अभी तक किसी मॉडरेटर ने कुछ नहीं किया।
moderation-help = किसी को खेलने से रोकने या लीडरबोर्ड से हटाने के लिए: { $command }
moderation-may-play = इन्हें इस सर्वर में खेलने की अनुमति है।
moderation-is-barred = 🚫 ये इस सर्वर में खेल न शुरू कर सकते हैं, न शामिल हो सकते हैं।
moderation-is-listed = इनके नतीजे लीडरबोर्ड पर दिख सकते हैं।
moderation-is-unlisted = 🚫 ये लीडरबोर्ड से बाहर हैं। इनके राउंड अब भी दर्ज होते हैं।
button-bar = खेलने से रोकें
button-unbar = फिर खेलने दें
button-unlist = लीडरबोर्ड से हटाएँ
button-relist = लीडरबोर्ड पर वापस लाएँ
button-newer = नए
button-older = पुराने
button-confirm-void = हाँ, रद्द करें
void-pick = कोई मैच रद्द करें
void-summary = { $title }, { $count } राउंड
void-question = यह मैच रद्द करें? इसकी हार, जीत और रेटिंग अंक सबके रिकॉर्ड से हट जाएँगे। इस चैनल को बताया जाएगा, और इसे वापस नहीं लिया जा सकता।
void-done = मैच रद्द हो गया।
void-notice = { $name } ने एक मैच रद्द किया है, अब वह नहीं गिना जाएगा:
act-stop = { $by } ने { $place } में खेल रोका
act-kick = { $by } ने { $place } की टेबल से { $name } को हटाया
act-void-round = { $by } ने { $place } में एक राउंड रद्द किया
act-bar = { $by } ने { $name } पर रोक लगाई
act-unbar = { $by } ने { $name } से रोक हटाई
act-unlist = { $by } ने { $name } को लीडरबोर्ड से हटाया
act-relist = { $by } ने { $name } को लीडरबोर्ड पर वापस रखा
act-void = { $by } ने { $time } का मैच रद्द किया
act-reset = { $by } ने लीडरबोर्ड रीसेट किया
act-places = { $by } ने खेल के चैनल बदले
act-change = { $by } ने बदला: { $change }

## Slash commands

command-bondi = बोंडी, गेटअवे या डॉन्की खेलें
command-start = यहाँ टेबल खोलें
command-start-rules = कौन-सा खेल खेलना है
command-start-rounds = कितने राउंड हों; पेनल्टी स्कोरिंग में, ज़्यादा से ज़्यादा कितने
command-start-seats = टेबल पर कितनी सीटें हों। खाली सीटों पर कंप्यूटर खेलेंगे
command-start-level = कंप्यूटर खिलाड़ी कितने तगड़े हों
command-start-solo = तुरंत पत्ते बाँटें और कंप्यूटर से खेलें
command-start-pace = कंप्यूटर खिलाड़ी कितनी तेज़ी से खेलें
command-start-timer = हर बारी का समय: 15s से 24h तक, जैसे 90s या 5m; बंद करने के लिए off
command-start-thread = नए थ्रेड में खेलें
command-start-invite = टेबल सिर्फ़ इन @लोगों या एक @रोल के लिए रखें
command-hand = मेरे पत्ते फिर दिखाएँ
command-leave = लॉबी या मैच छोड़ें
command-stop = मैच बंद करें, या इसके लिए वोट दें
command-pause = सबकी सहमति से 30 मिनट तक का विराम लें
command-kick = किसी को मेज़ से हटाएँ, या इसका वोट दें
command-kick-player = किसे हटाना है
command-invite = बुलावे वाली टेबल पर किसी को आने दें
command-invite-player = किसे बुलाना है
command-moderate = मॉडरेटरों के लिए: खिलाड़ी को रोकें, मैच रद्द करें, और कार्रवाइयाँ देखें
command-moderate-player = किसके बारे में है
command-rules = यहाँ के नियमों से कैसे खेलें
command-daily = आज की बाज़ी: सबके लिए वही पत्ते, और एक ही मौका
command-review = मेरा पिछला राउंड: कहाँ चूक हुई, और उसका रिकॉर्ड
command-leaderboard = इस सर्वर में सबसे कम कौन हारता है
command-leaderboard-period = इस हफ़्ते, इस महीने या शुरू से अब तक
command-leaderboard-rules = सिर्फ़ एक तरह का खेल गिनें
command-leaderboard-company = सिर्फ़ लोगों के साथ वाले खेल गिनें, या सिर्फ़ अकेले वाले
command-leaderboard-order = क्रम किससे तय हो: औसत के मुकाबले हार से, या रेटिंग से
command-leaderboard-page = कौन-सा पेज दिखाना है
command-stats = इस सर्वर में किसी खिलाड़ी का रिकॉर्ड और रेटिंग
command-stats-player = अपना नहीं, तो किसका रिकॉर्ड देखना है
command-tournament = यहाँ 4 से 256 लोगों का टूर्नामेंट खोलें
command-tournament-start = कब शुरू हो, जैसे 8pm या tomorrow 21:00। न दें, तो आप खुद शुरू करेंगे
command-tournament-stages = फ़ाइनल समेत कितने चरण हों
command-tournament-rounds = हर चरण में कितने राउंड हों
command-tournament-timer = हर बारी का समय: 15s से 2m तक
command-season = सीज़न की तालिका। विकल्प देकर सीज़न शुरू करें या बदलें (सर्वर मैनेज करने की परमिशन चाहिए)
command-season-first = पहला दिन, जैसे 1 March। न दें, तो आज
command-season-last = आखिरी दिन। न दें, तो एक महीना
command-season-company = कौन से खेल गिने जाएँ। न दें, तो सिर्फ़ दूसरे लोगों के साथ वाले
command-season-qualify = योग्य होने के लिए कम से कम राउंड। न दें, तो 10
command-name = इसका नाम
command-zone = समय क्षेत्र, जैसे Asia/Kolkata। न दें, तो सर्वर का
command-preferences = मेरी अपनी सेटिंग
command-settings = इस सर्वर की डिफ़ॉल्ट सेटिंग (Manage Server परमिशन चाहिए)

button-open-in-browser = ब्राउज़र में खोलें
button-invite-guests = मेहमान बुलाएँ
button-withdraw-link = लिंक वापस लें
button-remove-person = { $name } को हटाएँ
button-readmit-person = { $name } को वापस आने दें
guest-name = { $name } (मेहमान)
setting-guests = बिना Discord के मेहमान
value-guests-allowed = अनुमति है
value-guests-allowed-help = होस्ट उन्हें लिंक से बैठा सकता है। वे लीडरबोर्ड पर नहीं आते
value-guests-forbidden = मना है
browser-own-link = इस लिंक से टेबल ब्राउज़र में आपके नाम से खुलती है। यह { $time } के भीतर एक ही बार चलेगा। इसे किसी को न दें।
browser-guest-link = जिसके पास यह लिंक हो, वह यह टेबल और इसके अगले मैच देख सकता है, और मेहमान बनकर बैठ सकता है। मेहमान लीडरबोर्ड पर नहीं आते।
browser-link-withdrawn = लिंक अब काम नहीं करता, और उसके मेहमान अब अंदर नहीं आ सकते।
browser-guest-readmitted = वे मेहमानों के लिंक से वापस आ सकते हैं।
browser-withdraw-question = मेहमानों का लिंक वापस लें? वह हमेशा के लिए बंद हो जाएगा। उसके मेहमानों की सीटें चली जाएँगी, और उनकी जगह कंप्यूटर खेलेंगे।
refused-no-web = ब्राउज़र वाली टेबल बंद है। आप यहीं खेलते रह सकते हैं।
refused-over = वह खेल खत्म हो चुका।
refused-dealt = पत्ते बँट चुके हैं।
refused-not-allowed = आप यहाँ ऐसा नहीं कर सकते।
refused-unreadable = वह अनुरोध समझ नहीं आया, इसलिए कुछ नहीं हुआ। पेज दोबारा खोलकर फिर कोशिश करें।
refused-too-long = वह बहुत लंबा था, इसलिए कुछ नहीं हुआ। सीमा { $most } बाइट है।
refused-timeout = उसे पहुँचने में बहुत देर लगी, इसलिए कुछ नहीं हुआ। अपना कनेक्शन जाँचें और फिर कोशिश करें।
refused-origin = वह किसी और साइट से आया था, इसलिए कुछ नहीं हुआ। इस साइट का अपना पता खोलें।
refused-no-cookie = आपकी सीट एक कुकी में रहती है, और इस ब्राउज़र ने कोई कुकी नहीं भेजी। इस साइट के लिए कुकी चालू करके फिर कोशिश करें।
refused-sockets = आपके नेटवर्क पर बहुत सारी टेबलें खुली हैं। कुछ टैब बंद करें।
trouble-unexpected = सर्वर पर कुछ गड़बड़ हुई। फिर कोशिश करें।
room-wrong-link = यह लिंक किसी कमरे तक नहीं जाता। देखें कि पूरा लिंक कॉपी हुआ है, या नया माँगें।
room-old-link = यह लिंक बदल दिया गया है। होस्ट से नया माँगें।
room-locked = इस कमरे पर ताला लगा है। होस्ट से कहें कि आपको आने दे।
room-closed = यह कमरा बंद कर दिया गया है।
room-expired = Discord से मिली आपकी पहुँच खत्म हो गई है। नई के लिए वहाँ की टेबल पर { $button } दबाएँ।
room-removed = आपको इस कमरे से हटा दिया गया है। इसे चलाने वाला ही आपको वापस आने दे सकता है।
room-private = यह खेल निजी है।
room-full = यह कमरा भर चुका है। होस्ट से जगह बनाने को कहें, या अपना कमरा खोलें।
room-not-owner = यह सिर्फ़ कमरे का मालिक कर सकता है।
room-no-such-person = यह पहले ही हो चुका है।
room-not-host = मेहमानों का लिंक सिर्फ़ मेज़बान या मॉडरेटर ही संभाल सकता है।
room-still-playing = पहले मैच छोड़ें।
room-starts-elsewhere = अगला मैच Discord पर शुरू होता है। यह पेज उसके साथ चलेगा।
room-guests-forbidden = इस Discord सर्वर में मेहमानों की अनुमति नहीं है। उसका कोई मैनेजर इसे बदल सकता है।
room-bad-name = नाम में कोई अक्षर या अंक होना चाहिए, और उसमें ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
room-wrong-pass = वह कोड गलत है, इस्तेमाल हो चुका है या पुराना है। जहाँ से यह मिला था, वहीं से नया लें।
room-wrong-personal-link = वह निजी लिंक वापस ले लिया गया है या बदल गया है। जिस डिवाइस पर आपके खेल हैं, उस पर नया बनाएँ।
room-seat-changed = इस ब्राउज़र की सीट बदल गई है।
room-seat-in-use = वह सीट अभी दूसरे ब्राउज़र में खुली है। वहाँ पेज बंद करें, और आधे मिनट में फिर कोशिश करें।
room-already-a-member = आप इस कमरे में दूसरे नाम से हैं। पहले कमरा छोड़ें।
room-too-many-claims = अभी सीट नहीं माँगी जा सकती। पाँच मिनट में फिर कोशिश करें।
room-may-not-approve = इसका जवाब सिर्फ़ कमरे का मालिक या सीट पर बैठा कोई खिलाड़ी दे सकता है।
room-bad-time = ऐसा समय चुनें जो अभी आना बाकी हो और एक साल के अंदर हो।
room-no-next-game = इस कमरे का अगला खेल तय नहीं है।
room-wrong-screen-code = यह कोड गलत है, इस्तेमाल हो चुका है या पुराना है। किसी खिलाड़ी के फ़ोन से नया कोड लें।
room-screen-ended = यह स्क्रीन अब कमरा नहीं दिखा रही। किसी खिलाड़ी के फ़ोन से नया कोड लें।
room-of = { $name } का कमरा
next-game-title = खेल की शाम
next-game-event = बोंडी: { $room }
alert-next-game = खेल { $time } में शुरू होगा।
brief-seats = { $count } सीटें
board-hidden-place = आपका नाम छिपा है, इसलिए अपनी पंक्ति सिर्फ़ आपको दिखती है। दिखने पर आपका स्थान { $place } होता।
refused-subscription = इस ब्राउज़र की पुश सेवा पर Bondi सूचनाएँ नहीं भेज सकता।
stats-none-yet = आपने यहाँ अभी कोई राउंड पूरा नहीं किया।
board-period = अवधि
board-company = खेल
board-order = क्रम
lesson-rules-place = उसके मेन्यू
review-replay = यह राउंड ब्राउज़र में चाल-दर-चाल देखें
replay-wrong-link = इस लिंक में कोई पूरा राउंड नहीं है। देखें कि पूरा लिंक कॉपी हुआ है।
replay-you-are-out = आप पार हो गए, और बच गए।
round-practice = अभ्यास
device-damaged = इस डिवाइस पर सहेजा हुआ पढ़ा नहीं जा सका। उसे रखा गया है, शायद इस पेज का नया संस्करण उसे पढ़ सके।
button-open-activity = टेबल खोलें
refused-no-activity = इस बॉट की Activity और Discord से लॉग इन चालू नहीं हैं।
refused-activity-thread = Discord थ्रेड में Activity नहीं खोलता। इसके बजाय टेबल पर { $button } दबाएँ।
refused-activity-permission = आपको यहाँ Use Activities की अनुमति चाहिए। मॉडरेटर से माँगें, या टेबल पर { $button } दबाएँ।
refused-without-the-bot = मैं इस चैट में नहीं हूँ, इसलिए यह यहाँ नहीं हो सकता। { $start } से ब्राउज़र में खेलने का लिंक मिलेगा।
group-link = इस चैट में टेबल पोस्ट नहीं हो सकती, इसलिए इसका कमरा ब्राउज़र में है। लिंक खोलें और सीट लें। किसी को खाता नहीं बनाना।
group-keeps-rules = कमरे के अपने नियम ही रहेंगे। होस्ट बाँटने से पहले उन्हें बदल सकते हैं।
group-link-is-private = यह सिर्फ़ आपको दिख रहा है, क्योंकि उस कमरे से किसी को हटाया गया है।
group-solo = इस चैट में टेबल पोस्ट नहीं हो सकती। आप ब्राउज़र में कंप्यूटर से खेल सकते हैं।
login-failed = Discord ने इस लॉग इन की पुष्टि नहीं की। कुछ नहीं बदला: इसी ब्राउज़र में फिर शुरू करें।
login-signed-out = यह ब्राउज़र साइन आउट हो गया है।
login-not-in-activity = Discord आपको इस Activity में नहीं दिखा रहा। इसे बंद करके फिर खोलें।
login-unreachable = सर्वर Discord से आपकी पहचान नहीं पूछ सका। एक मिनट बाद फिर कोशिश करें।
login-plays-as-guest = पहले अपने चल रहे खेल पूरे करें या रोकें, फिर लॉग इन करें। कुछ नहीं बदला।

tournament-title = टूर्नामेंट
tournament-organiser = आयोजक: { $name }
tournament-stages = { $count } चरण
tournament-stage = चरण { $stage }/{ $stages }
tournament-final = फ़ाइनल
tournament-table = टेबल { $number }
tournament-term-points = हर चरण में लगभग चार लोगों की टेबलों पर एक मैच होता है: पहले स्थान को { $points } अंक, आखिरी को शून्य, और बीच वालों को बराबर अंतर से। सबसे अच्छे चार फ़ाइनल खेलते हैं।
tournament-term-ties = टेबल पर बराबरी में राउंड के बेहतर स्थान गिने जाते हैं, फिर आखिरी राउंड। तालिका में विरोधियों के ज़्यादा औसत अंक, फिर पहले नाम लिखवाना।
tournament-term-time = हर टेबल के पास { $time } हैं, फिर कंप्यूटर राउंड पूरा करते हैं। जो अंत में छोड़ चुका या गैरहाज़िर हो, उसे अंक नहीं मिलते और वह दोबारा नाम लिखवाने तक बाहर रहता है।
tournament-sign-up = नाम लिखवाना चालू है।
tournament-starts-when = आयोजक या ज़्यादातर खिलाड़ी { $button } दबाएँ, तब यह शुरू होगा।
tournament-start-votes = ✋ शुरू करने के लिए { $needed } में से { $votes } तैयार।
tournament-check-in-before = हाज़िरी शुरुआत से { $time } पहले खुलेगी।
tournament-check-in = हाज़िरी चालू है। जो हाज़िरी नहीं देगा, वह बाहर हो जाएगा।
tournament-run-over = { $fewest } से कम लोगों ने हाज़िरी दी, इसलिए शुरुआत आगे बढ़ा दी गई है।
tournament-reminder = ⏰ { $title } { $time } शुरू होगा। हाज़िरी दें, वरना आप बाहर हो जाएँगे।
tournament-break = { $stage } पूरा हुआ।
tournament-paused = ⏸️ टूर्नामेंट में विराम है।
tournament-won = चैंपियन: { $name }!
tournament-bondi = आज का { $word }
tournament-bondi-line = { $title }: { $name }। हारे हुए राउंड: { $count }
tournament-not-played = खेलने के लिए बहुत कम लोग आए, इसलिए टूर्नामेंट रद्द है।
tournament-final-decides = फ़ाइनलिस्टों का क्रम फ़ाइनल से तय होता है। अंक सिर्फ़ फ़ाइनल तक पहुँचाते हैं।
tournament-nobody-left = जिन्होंने खेला वे सब बाहर हो गए, इसलिए टूर्नामेंट रद्द है।
tournament-cancelled = टूर्नामेंट रद्द कर दिया गया।
tournament-entrants = नाम लिखवाए ({ $count }):
tournament-watch = चल रही टेबलें:
tournament-points = { $count } अंक
tournament-finalist = फ़ाइनलिस्ट
tournament-was-removed = हटाए गए
tournament-final-place = फ़ाइनल में #{ $place }
tournament-checked-in = हाज़िर
tournament-out = बाहर
podium-description = विजेता मंच, चैंपियन से शुरू: { $names }
csv-description = तालिका, स्प्रेडशीट के लिए
label-starts = शुरुआत:
label-ends = अंत:
label-next-stage = अगला चरण:
label-resumes = खेल ज़्यादा से ज़्यादा तब फिर शुरू होगा:
label-time-up = समय खत्म:
label-own-time = आपके समय में:
tournament-me-none = आप इस टूर्नामेंट में नहीं हैं।
tournament-me-signed-up = आपका नाम लिख लिया गया है।
tournament-me-unchecked = अभी हाज़िरी दें, वरना शुरुआत में आप बाहर हो जाएँगे।
tournament-me-ready = आप शामिल हैं, और आपको आपकी टेबल पर बुलाया जाएगा।
tournament-me-seated = आप { $table } पर खेल रहे हैं।
tournament-me-out = आप बाहर हैं: आपने छोड़ दिया, या चेक-इन या अपनी टेबल पर नहीं थे। अपने अंकों के साथ लौटने के लिए { $button } दबाएँ।
tournament-me-out-for-good = आप बाहर हैं: आपने छोड़ दिया, या चेक-इन या अपनी टेबल पर नहीं थे। अब कोई चरण बाकी नहीं जिसमें आप आ सकें।
tournament-me-done = आपके खेल पूरे हुए। आप फ़ाइनल देख सकते हैं।
tournament-opened = टूर्नामेंट खुल गया है। खुद खेलने के लिए उस पर { $button } दबाएँ।
tournament-withdrawn = आपने नाम वापस ले लिया।
tournament-withdraw-question = टेबल और टूर्नामेंट छोड़ें? इस चरण के अंक नहीं मिलेंगे।
tournament-cancel-question = टूर्नामेंट रद्द करें? कोई चैंपियन नहीं होगा। चल रहे राउंड कंप्यूटर पूरे करेंगे, और सारे राउंड लीडरबोर्ड पर रहेंगे।
tournament-start-question = घोषित समय से पहले अभी शुरू करें? जो अभी यहाँ नहीं हैं, उनकी टेबल छूट जाएगी।
tournament-remove-pick = किसी खिलाड़ी को हमेशा के लिए हटाएँ
tournament-removed-them = { $name } को हटा दिया गया।
tournament-over = वह टूर्नामेंट खत्म हो चुका।
tournament-in-use = यहाँ पहले से एक टूर्नामेंट चल रहा है।
tournament-needs-text-channel = टूर्नामेंट के लिए सर्वर का टेक्स्ट चैनल चाहिए, जहाँ हर टेबल का थ्रेड खुल सके।
tournament-already-in = आप पहले से शामिल हैं।
tournament-removed = आपको इस टूर्नामेंट से हटा दिया गया है।
tournament-full = टूर्नामेंट भर गया है: इसमें { $most } लोग आ सकते हैं।
tournament-too-late = शामिल होने के लिए कोई चरण नहीं बचा। आप देख सकते हैं।
tournament-too-few = शुरू करने के लिए { $fewest } लोग चाहिए, और अभी { $count } हैं।
tournament-only-organiser = यह सिर्फ़ आयोजक या मॉडरेटर कर सकता है।
tournament-already-started = टूर्नामेंट शुरू हो चुका है।
tournament-not-started = टूर्नामेंट अभी शुरू नहीं हुआ।
tournament-nobody-to-remove = वे इस टूर्नामेंट में नहीं हैं।
tournament-own-opponent = वे आपकी ही टेबल पर हैं, इसलिए उसके खत्म होने तक आप उन्हें नहीं हटा सकते।
tournament-bad-stages = फ़ाइनल समेत टूर्नामेंट में { $fewest } से { $most } चरण होते हैं।
tournament-too-far = शुरुआत ज़्यादा से ज़्यादा { $days } दिन बाद हो सकती है।
refused-in-tournament = इस टेबल पर टूर्नामेंट बिठाता है, और सिर्फ़ आयोजक विराम दे सकता है या किसी को हटा सकता है। देख कोई भी सकता है।
open-tables = ऑनलाइन खेल
refused-among-strangers = इस टेबल पर कोई मेज़बान नहीं है, और मतदान नहीं होता। आप मेन्यू से बाहर जा सकते हैं।
refused-no-open-tables = यह साइट अजनबियों को साथ नहीं बिठाती। किसी दोस्त को बुलाएँ, या कंप्यूटर से खेलें।
refused-left-too-often = आज आपने कई ऑनलाइन खेल राउंड के बीच में छोड़े हैं। आप { $minutes } मिनट में फिर ऑनलाइन खेल सकेंगे। बाकी खेल अभी खुले हैं।
sitting-call = { $names }, यह आपकी टेबल है। पत्तों के लिए { $button } दबाएँ।
sitting-silent = ⏸️ यहाँ कोई नहीं है। आगे खेलने के लिए { $button } दबाएँ, वरना टेबल { $time } बंद हो जाएगी।
sitting-over = यह टेबल पूरी हुई। इसके अंक टूर्नामेंट की तालिका में हैं।
tournament-no-threads = इस चरण की टेबलों के थ्रेड नहीं बन पा रहे। कोशिश जारी रहेगी।
button-sign-up = नाम लिखवाएँ
button-check-in = हाज़िरी दें
button-withdraw-entry = नाम वापस लें
button-start-now = अभी शुरू करें
button-confirm-start = हाँ, अभी शुरू करें
button-my-place = मेरा स्थान
button-manage = प्रबंधन
button-pause-all = विराम दें
button-resume-all = खेल जारी रखें
button-cancel-tournament = टूर्नामेंट रद्द करें
button-confirm-cancel = हाँ, रद्द करें
button-keep = नहीं, रहने दें
button-csv = CSV में लें
act-tournament = { $by } ने { $place } के टूर्नामेंट में दखल दिया

season-title = सीज़न
season-days = { $first } से { $last } तक, समय क्षेत्र { $zone } में
season-counts = गिने जाने वाले खेल: { $games }। योग्य होने के लिए राउंड: { $rounds }।
season-order = औसत के मुकाबले सबसे कम हारने वाले सबसे ऊपर हैं। बराबरी में ज़्यादा खेलना, फिर ज़्यादा जीते मैच, फिर ऊँची रेटिंग गिनी जाती है।
season-unqualified = 🌱 { $rounds } से कम राउंड, इसलिए योग्य नहीं
season-champion = 🏆 सीज़न का चैंपियन: { $name }!
season-bondi = सीज़न का { $word }: { $name }
season-no-champion = सीज़न खत्म हुआ। किसी ने योग्य होने जितने राउंड नहीं खेले।
season-none = यहाँ अभी कोई सीज़न नहीं है।
season-how = { $permission } वाला कोई भी { $command } को नाम या कोई और विकल्प देकर इसे शुरू कर सकता है।
season-set = सीज़न तय हो गया। इसके चैंपियन की घोषणा इसी चैनल में होगी।
season-over = वह सीज़न खत्म हो चुका।
season-overlaps = एक और सीज़न { $first } से { $last } तक है। दूसरे दिन चुनें, या पहले उसे छोटा करें।
season-not-begun = वह सीज़न अभी शुरू नहीं हुआ, इसलिए उसका कोई चैंपियन नहीं। उसे सिर्फ़ मिटाया जा सकता है।
season-pick = दूसरे सीज़न
season-end-question = यह सीज़न अभी खत्म करें? इसका चैंपियन चुना जा सकता है, या इसे मिटाया जा सकता है। दोनों हाल में इसके खेल लीडरबोर्ड पर रहेंगे।
season-backwards = आखिरी दिन पहले दिन से पहले आता है।
season-past = आखिरी दिन बीत चुका है।
season-too-long = सीज़न में ज़्यादा से ज़्यादा { $days } दिन होते हैं।
season-bad-rounds = योग्य होने के राउंड 1 से { $most } तक की संख्या हैं।
button-end-season = सीज़न खत्म करें
button-crown = चैंपियन चुनें
button-delete-season = इसे मिटाएँ
act-season = { $by } ने सीज़न बदला
week-title = सोमवार { $day } से शुरू हुआ हफ़्ता
week-champion = 🏆 हफ़्ते का चैंपियन: { $name }
week-bondi = 🃏 हफ़्ते का { $word }: { $name }
setting-weekly-post = हफ़्ते की पोस्ट
value-weekly-post-help = हर सोमवार, इस चैनल में: हफ़्ते का चैंपियन और हारने वाला
editor-weekly-place = हफ़्ते की पोस्ट { $channel } में जाती है।

setting-zone = समय क्षेत्र
setting-zone-help = जैसे Asia/Kolkata, Karachi या UTC+5
draft-question = क्या यह सही है? आपके हाँ कहने तक कुछ तय नहीं होगा।
draft-start = यह { $time } पर शुरू होगा, समय क्षेत्र { $zone } में।
draft-other-zone = दूसरे समय क्षेत्र के लिए उसे समय के साथ लिखें: 8pm Asia/Kolkata।
draft-season-zone = लीडरबोर्ड के हफ़्ते और महीने भी इसी समय क्षेत्र से चलेंगे।
draft-season-changes = इससे { $name } ({ $first } से { $last }) बदलेगा। नया सीज़न बनाने के लिए उसके बाद का पहला दिन दें।
draft-season-new = यह नया सीज़न है। बाकी सीज़न जैसे हैं वैसे रहेंगे।
draft-gone = वह सवाल पुराना हो गया, और कुछ नहीं बदला। कमांड फिर से लिखें।
button-confirm = हाँ, सही है
doubt-day = वह तारीख समझ नहीं आई। ऐसे लिखें: 1 March, 2027-03-01 या tomorrow।
doubt-time = वह समय समझ नहीं आया। ऐसे लिखें: 8pm, 20:30 या tomorrow 21:00।
doubt-no-time = उस दिन किस समय? समय भी लिखें, जैसे 8pm या 20:30।
doubt-half = यह सुबह है या शाम? am या pm जोड़ें।
doubt-order = कौन सी संख्या दिन है और कौन सी महीना? महीने का नाम लिखें, जैसे 3 April।
doubt-last-word = आखिरी शब्द न कोई दिन है, न समय क्षेत्र। ऐसे लिखें: tomorrow, friday या Kolkata।
doubt-hour-or-span = यह दिन का समय है, या अब से इतने घंटे बाद? ऐसे लिखें: 20:00 या in 20 hours।
doubt-midnight = वह आधी रात उस दिन के शुरू की है या अंत की? शुरू के लिए 00:00 लिखें, अंत के लिए 23:59।
doubt-weekday = उस तारीख को हफ़्ते का दूसरा दिन है। दिन या तारीख में से जो सही हो, वही लिखें।
doubt-skipped = वहाँ वह समय आता ही नहीं: तब घड़ियाँ आगे की जाती हैं। दूसरा चुनें।
doubt-repeated = घड़ियाँ पीछे होने से वहाँ वह समय दो बार आता है। दूसरा चुनें, या UTC में लिखें।
doubt-past = वह समय बीत चुका है।
doubt-zone = वह समय क्षेत्र समझ नहीं आया। ऐसे लिखें: Asia/Kolkata, Karachi या UTC+5।
doubt-zone-letters = IST या CST जैसे अक्षर कई समय क्षेत्रों के लिए आते हैं। शहर लिखें, जैसे Kolkata, या अंतर, जैसे UTC+5:30।
form-name = नाम
form-stages = चरण
form-start = शुरुआत
form-start-help = जैसे 8pm या tomorrow 21:00। खुद शुरू करना हो तो खाली छोड़ें
form-first = पहला दिन
form-first-help = जैसे 1 March। आज के लिए खाली छोड़ें
form-last = आखिरी दिन
form-last-help = एक महीने के लिए खाली छोड़ें
form-qualify = योग्य होने के राउंड

## Presence, claims to seats, and alerts

deal-absent = सीट है, पर अभी यहाँ नहीं: { $names }।
deal-unseated = यहाँ हैं, पर सीट नहीं ली: { $names }।
deal-newcomer = किसी ने लिंक खोला है, पर अभी जुड़ा नहीं है।
claim-waiting = आपने { $name } के रूप में खेलने को कहा है। मालिक या सीट पर बैठे किसी खिलाड़ी को मंज़ूरी देनी होगी। उन्हें अपना नंबर बताएँ: { $number }।
claim-declined = { $name } के रूप में खेलने का आपका अनुरोध मना कर दिया गया।
claim-question = कोई दूसरे ब्राउज़र से कह रहा है कि वह { $name } है। उसे उस सीट के पत्ते दिखेंगे। उसका नंबर { $number } है।
claim-approved = { $name } की सीट अब दूसरे ब्राउज़र से चल रही है।
claim-approved-own = आपकी सीट दूसरे ब्राउज़र को दी गई।
claim-approver = { $name } ने मंज़ूरी दी।
time-left = { $time } बाकी
alert-turn = आपकी बारी
alert-time-short = आपका समय ख़त्म हो रहा है
alert-table-opened = { $name } ने टेबल खोली है
alert-check-in = अभी हाज़िरी दें
alert-tournament-seat = आपकी टेबल तैयार है

## Puzzles

puzzle-get-out = एक पत्ता आपको पार कराता है, सामने वाला कुछ भी चले। उसे ढूँढें।
puzzle-stay-safe = एक पत्ता ऐसा है जिससे यह हाथ पक्का नहीं उठाना पड़ेगा। उसे ढूँढें।
puzzle-do-better = यहाँ आपने कभी एक महँगी चाल चली थी। बेहतर पत्ता ढूँढें।
puzzle-holds = { $name } के पास { $cards } है।
puzzle-lacks = { $name } के पास { $suits } नहीं है।
puzzle-unseen = दूसरों में किसी न किसी के पास: { $cards }।
puzzle-right = 👍 सही जवाब।
puzzle-wrong = 💡 सही पत्ता { $card } था।

## The daily deal. A result is shared, so it must tell nothing of the cards.

daily-name = आज की बाज़ी
daily-title = आज की बाज़ी #{ $number }
daily-counted = एक ही मौका
daily-place = { $place ->
    [1] 🥇
    [2] 🥈
    [3] 🥉
   *[other] 🃏
} { $seats } में से स्थान { $place }
daily-pick-ups = { $count } बार पत्ते उठाए
daily-given-up = 🏳️ बीच में छोड़ दी
daily-streak = 🔥 लगातार { $count } दिन
daily-everyone = आज सबका नतीजा
daily-this-server = इस सर्वर में
daily-in-place = स्थान { $place }: { $count }
daily-next = अगली बाज़ी: { $time }
daily-practise = अभ्यास के लिए फिर खेलें
daily-playing = { $name } की बाज़ी चल रही है। पत्ते चैनल में नहीं दिखते, ताकि आप भी यही बाज़ी खेल सकें।
daily-over = { $daily } से देखें कि बाकी लोग कैसा खेले।
daily-in-play = आज की बाज़ी आप कहीं और शुरू कर चुके हैं। उसे वहीं पूरा करें।
daily-in-channel = आज की बाज़ी आप { $channel } में शुरू कर चुके हैं। उसे वहीं पूरा करें।
