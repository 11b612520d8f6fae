if (!(window.HTMLDialogElement && window.AbortSignal && AbortSignal.prototype.throwIfAborted)) {
  var messages = {"en":"This browser is too old for Bondi, which needs Safari 15.4 or Chrome 100. Update it, or open this link in another browser.","dv":"މި ބްރައުޒަރު Bondi އަށް މާ ބައު. ބޭނުންވަނީ Safari 15.4 ނުވަތަ Chrome 100. އަޕްޑޭޓްކުރޭ، ނޫނީ މި ލިންކު އެހެން ބްރައުޒަރަކުން ހުޅުވާ.","hi":"यह ब्राउज़र Bondi के लिए बहुत पुराना है। Safari 15.4 या Chrome 100 चाहिए। इसे अपडेट करें, या यह लिंक दूसरे ब्राउज़र में खोलें।","ur":"یہ براؤزر Bondi کے لیے بہت پرانا ہے۔ Safari 15.4 یا Chrome 100 چاہیے۔ اسے اپ ڈیٹ کریں، یا یہ لنک دوسرے براؤزر میں کھولیں۔"};
  var notice = document.createElement("p");
  notice.id = "old-browser";
  notice.dir = "auto";
  notice.textContent = messages[navigator.language.slice(0, 2)] || messages.en;
  document.body.appendChild(notice);
}
