/// The stories are invented, and model-written.
struct Story {
  let language: String
  let font: String
  let title: String
  var text: String

  var isArabic: Bool { language == "ar" }

  var firstParagraph: Story {
    var story = self
    story.text = String(text.prefix { !$0.isNewline })
    return story
  }

  static let german = Story(
    language: "de", font: "Noto Serif", title: "Die Abendfähre",
    text: """
      Die Donaudampfschifffahrtsgesellschaft verlängert ihren Sommerfahrplan. Bei Sonnenuntergang \
      verlässt die letzte Fähre den Anleger, umrundet den Leuchtturm und erreicht nach einer \
      Dreiviertelstunde das gegenüberliegende Ufer. Fahrräder reisen kostenlos mit.
      Die Hafenmeisterei empfiehlt, Fahrkarten rechtzeitig zu besorgen, denn an warmen Wochenenden \
      sind die Aussichtsplätze auf dem Oberdeck schnell vergeben. Bei Niedrigwasser oder dichtem \
      Nebel entscheidet die Schiffsführung kurzfristig, ob die Überfahrt stattfindet. Änderungen \
      stehen am Fahrkartenschalter angeschlagen und werden über Lautsprecher bekanntgegeben.
      """)

  static let arabic = Story(
    language: "ar", font: "Noto Naskh Arabic", title: "عبّارة المساء",
    text: """
      تمدد شركة الملاحة جدول رحلاتها الصيفي حتى نهاية الخريف. تغادر العبارة الأخيرة الرصيف عند غروب \
      الشمس وتدور حول المنارة ثم تصل إلى الضفة المقابلة بعد خمس وأربعين دقيقة. ويمكن للركاب أن \
      يأخذوا دراجاتهم معهم من غير رسوم إضافية في كل أيام الأسبوع.
      تنصح إدارة الميناء بشراء التذاكر في وقت مبكر لأن المقاعد على السطح العلوي تنفد بسرعة في الأيام \
      الدافئة. وعند انخفاض الماء أو اشتداد الضباب يقرر الربان إن كانت الرحلة ستقوم في موعدها. وتعلق \
      كل التغييرات عند شباك التذاكر كما تذاع على المسافرين في قاعة الانتظار قبل موعد الإبحار بساعة.
      """)
}
