<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>Listening to the line again…</source>
        <translation>جارٍ الاستماع إلى السطر مجددًا…</translation>
    </message>
    <message>
        <source>Translating the line again…</source>
        <translation>جارٍ إعادة ترجمة السطر…</translation>
    </message>
    <message>
        <source>Speakers cannot be found, as the sound of this session was not kept.</source>
        <translation>يتعذر تحديد المتحدثين لأن صوت هذه الجلسة لم يُحفظ.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>تم التصدير.</translation>
    </message>
    <message>
        <source>“{term}” is in the glossary “{name}”.</source>
        <translation>المصطلح «{term}» موجود في المسرد «{name}».</translation>
    </message>
    <message>
        <source>The subtitles fit the sound as they are.</source>
        <translation>الترجمة المرئية متزامنة مع الصوت كما هي.</translation>
    </message>
    <message>
        <source>The first moved by {first:+.2f} s, and the last by {last:+.2f} s.</source>
        <translation>أُزيح المقطع الأول بمقدار {first:+.2f} ث، والأخير بمقدار {last:+.2f} ث.</translation>
    </message>
    <message>
        <source>Fitted to the sound.</source>
        <translation>تمت المزامنة مع الصوت.</translation>
    </message>
    <message>
        <source>You changed the text meanwhile, so it stays as it is.</source>
        <translation>لقد غيّرت النص في هذه الأثناء، لذا سيبقى كما هو.</translation>
    </message>
    <message>
        <source>No speech was made out, so the line stays as it is.</source>
        <translation>لم يُفهم أي كلام، لذا سيبقى السطر كما هو.</translation>
    </message>
    <message>
        <source>The speech model heard the same words again.</source>
        <translation>سمع نموذج الكلام الكلمات نفسها مجددًا.</translation>
    </message>
    <message>
        <source>The translation came out the same again.</source>
        <translation>جاءت الترجمة نفسها مجددًا.</translation>
    </message>
    <message>
        <source>The machine-written summary is ready.</source>
        <translation>الملخص الآلي جاهز.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>إظهار في المجلد</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>اكتشاف اللغة</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>الترجمة إلى</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>بلا ترجمة</translation>
    </message>
    <message>
        <source>Add another language</source>
        <translation>إضافة لغة أخرى</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>خيارات إضافية</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>المتحدثون</translation>
    </message>
    <message>
        <source>Tell who says what, as in an interview</source>
        <translation>تحديد قائل كل عبارة، كما في المقابلات</translation>
    </message>
    <message>
        <source>Number of speakers</source>
        <translation>عدد المتحدثين</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>استخدامه</translation>
    </message>
    <message>
        <source>For {language}, there is a faster speech model with fewer mistakes.</source>
        <translation>يتوفر للغة {language} نموذج كلام أسرع وأقل أخطاءً.</translation>
    </message>
    <message>
        <source>More options ({count})</source>
        <translation>خيارات إضافية ({count})</translation>
    </message>
</context>
<context>
    <name>CommandBar</name>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Open result</source>
        <translation>فتح النتيجة</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>إظهار في المجلد</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>استبدال الملفات الموجودة</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>إعادة التنفيذ</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>البدء من جديد…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>إزالة من القائمة</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة تسمية</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>الإصدارات</translation>
    </message>
    <message>
        <source>Locate file…</source>
        <translation>تحديد مكان الملف…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>live captions</source>
        <translation>نص فوري</translation>
    </message>
    <message>
        <source>In use: {date}</source>
        <translation>قيد الاستخدام: {date}</translation>
    </message>
    <message>
        <source>Restore {date}</source>
        <translation>استعادة إصدار {date}</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>مصحَّح</translation>
    </message>
    <message>
        <source>not corrected</source>
        <translation>غير مصحَّح</translation>
    </message>
    <message>
        <source>That version is in use again.</source>
        <translation>عاد ذلك الإصدار إلى الاستخدام.</translation>
    </message>
    <message>
        <source>That version is in use again, and its files are written.</source>
        <translation>عاد ذلك الإصدار إلى الاستخدام، وكُتبت ملفاته.</translation>
    </message>
    <message>
        <source>{name} has its file again.</source>
        <translation>أُعيد ربط {name} بملفه.</translation>
    </message>
    <message>
        <source>Delete the selected entries ({count})?</source>
        <translation>هل تريد حذف العناصر المحددة ({count})؟</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>هل تريد حذف {name}؟</translation>
    </message>
    <message>
        <source>Delete this live session?</source>
        <translation>هل تريد حذف هذه الجلسة المباشرة؟</translation>
    </message>
    <message>
        <source>Your originals and the files that Tolka wrote stay.</source>
        <translation>ستبقى ملفاتك والملفات التي كُتبت من هذا النص.</translation>
    </message>
    <message>
        <source>The text goes with its corrections and earlier versions, for good.</source>
        <translation>سيُحذف النص نهائيًا مع تصحيحاته وإصداراته السابقة.</translation>
    </message>
    <message>
        <source>The text, and any sound kept with a live session, go for good.</source>
        <translation>سيُحذف النص نهائيًا، وكذلك أي صوت محفوظ مع جلسة مباشرة.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then delete.</source>
        <translation>انتظر انتهاء العمل أو ألغِه، ثم احذف.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>لا يزال Tolka يعمل.</translation>
    </message>
</context>
<context>
    <name>DevicePicker</name>
    <message>
        <source>Sound input</source>
        <translation>مدخل الصوت</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>المدخل الافتراضي</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>المدخل {name} (غير متصل)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Tolka is still working. Stop and quit?</source>
        <translation>لا يزال Tolka يعمل. هل تريد الإيقاف والخروج؟</translation>
    </message>
    <message>
        <source>Unfinished files continue when you open Tolka again.</source>
        <translation>يُستأنف العمل على الملفات غير المكتملة عندما تفتح Tolka مجددًا.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>إيقاف وخروج</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>متابعة العمل</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>السجل فارغ.</translation>
    </message>
    <message>
        <source>The log is in this file:</source>
        <translation>السجل في هذا الملف:</translation>
    </message>
    <message>
        <source>Transcribes and translates on your own computer. The network is used only to download models.

Free software, built with Qt, FFmpeg, LiteRT and CTranslate2.</source>
        <translation>يفرّغ التسجيلات ويترجم على حاسوبك. لا تُستخدم الشبكة إلا لتنزيل النماذج.

برنامج حر، مبني باستخدام Qt وFFmpeg وLiteRT وCTranslate2.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>التراخيص</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
</context>
<context>
    <name>DoubtStepper</name>
    <message>
        <source>Tolka marks where it was unsure. It misses some errors.</source>
        <translation>يضع Tolka علامة حيث لم يكن متأكدًا، وتفوته بعض الأخطاء.</translation>
    </message>
    <message>
        <source>Previous doubt</source>
        <translation>موضع الشك السابق</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>موضع الشك التالي</translation>
    </message>
    <message>
        <source>{count} to check</source>
        <translation>للتدقيق: {count}</translation>
    </message>
    <message>
        <source>No marks. Errors may remain</source>
        <translation>لا علامات. قد تبقى أخطاء</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>{name}  ·  {size}  ·  {licence} licence</source>
        <translation>{name}  ·  {size}  ·  ترخيص {licence}</translation>
    </message>
    <message>
        <source>After that, Tolka carries on and works without the internet.</source>
        <translation>بعد ذلك يواصل Tolka عمله دون حاجة إلى الإنترنت.</translation>
    </message>
    <message>
        <source>This needs a one-time download of {size}</source>
        <translation>يتطلب هذا تنزيل {size} مرة واحدة</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>تنزيل</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is in the translation memory.</source>
        <translation>الجملة محفوظة في ذاكرة الترجمة.</translation>
    </message>
</context>
<context>
    <name>DropWindow</name>
    <message>
        <source>Recordings, videos, documents and whole folders</source>
        <translation>تسجيلات وفيديوهات ومستندات ومجلدات كاملة</translation>
    </message>
    <message>
        <source>Drop to add</source>
        <translation>أفلِت للإضافة</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Looks right</source>
        <translation>يبدو صحيحًا</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>إعادة التفريغ</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>إعادة الترجمة</translation>
    </message>
    <message>
        <source>Show as subtitles</source>
        <translation>عرض كترجمة مرئية</translation>
    </message>
    <message>
        <source>Update the translations of changed lines</source>
        <translation>تحديث ترجمات الأسطر المعدَّلة</translation>
    </message>
    <message>
        <source>Update translations ({count})</source>
        <translation>تحديث الترجمات ({count})</translation>
    </message>
    <message>
        <source>There are no lines in this result.</source>
        <translation>لا توجد أسطر في هذه النتيجة.</translation>
    </message>
    <message>
        <source>Double-click to correct. Shift+Enter breaks the line.</source>
        <translation>انقر مرتين للتصحيح. اضغط Shift+Enter لكسر السطر.</translation>
    </message>
    <message>
        <source>Double-click a line to correct it.</source>
        <translation>انقر مرتين على سطر لتصحيحه.</translation>
    </message>
    <message>
        <source>Click a line to hear it. Double-click to correct it.</source>
        <translation>انقر على سطر لسماعه، وانقر مرتين لتصحيحه.</translation>
    </message>
    <message>
        <source>Double-click a sentence to correct it.</source>
        <translation>انقر مرتين على جملة لتصحيحها.</translation>
    </message>
    <message>
        <source>Double-click a translation to correct it.</source>
        <translation>انقر مرتين على ترجمة لتصحيحها.</translation>
    </message>
    <message>
        <source>Replaced once.</source>
        <translation>تم الاستبدال مرة واحدة.</translation>
    </message>
    <message>
        <source>Replacements made: {count}.</source>
        <translation>عدد الاستبدالات: {count}.</translation>
    </message>
    <message>
        <source>In the glossary, “{term}” is expected in new recordings and never translated.</source>
        <translation>بإضافة «{term}» إلى المسرد، يصبح متوقعًا في التسجيلات الجديدة ولا يُترجم أبدًا.</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>إضافة إلى المسرد</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Check that it plays in a media player, or export it again as WAV or MP3.</source>
        <translation>تأكد من أنه يعمل في مشغّل وسائط، أو صدّره مجددًا بصيغة WAV أو MP3.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>الملف {name} فارغ.</translation>
    </message>
    <message>
        <source>Copy or record it again.</source>
        <translation>انسخه أو سجّله مجددًا.</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translation>يتعذر فتح {name}: {reason}.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>تحقق من المسار وأذوناته.</translation>
    </message>
    <message>
        <source>{name} is a playlist, and a recording must be one file.</source>
        <translation>الملف {name} قائمة تشغيل، ويجب أن يكون التسجيل ملفًا واحدًا.</translation>
    </message>
    <message>
        <source>Choose the files that it lists.</source>
        <translation>اختر الملفات المدرجة فيها.</translation>
    </message>
    <message>
        <source>{name} is not audio or video, or is too damaged to open.</source>
        <translation>الملف {name} ليس صوتًا ولا فيديو، أو أنه تالف إلى حد يمنع فتحه.</translation>
    </message>
    <message>
        <source>{name} holds no readable sound.</source>
        <translation>لا يحتوي {name} على صوت يمكن قراءته.</translation>
    </message>
    <message>
        <source>{name} has no audio track.</source>
        <translation>لا يحتوي {name} على مسار صوتي.</translation>
    </message>
    <message>
        <source>Choose a file with sound.</source>
        <translation>اختر ملفًا فيه صوت.</translation>
    </message>
    <message>
        <source>There is no audio track {track}.</source>
        <translation>لا يوجد مسار صوتي بالرقم {track}.</translation>
    </message>
    <message>
        <source>Tracks count from 1.</source>
        <translation>يبدأ ترقيم المسارات من 1.</translation>
    </message>
    <message>
        <source>{name} has no audio track {track}.</source>
        <translation>لا يحتوي {name} على مسار صوتي بالرقم {track}.</translation>
    </message>
    <message>
        <source>Its tracks are {tracks}.</source>
        <translation>مساراته: {tracks}.</translation>
    </message>
    <message>
        <source>{name} uses an audio codec that is unknown.</source>
        <translation>يستخدم {name} ترميزًا صوتيًا غير معروف.</translation>
    </message>
    <message>
        <source>The readable part ends at {end}.</source>
        <translation>ينتهي الجزء القابل للقراءة عند {end}.</translation>
    </message>
    <message>
        <source>{name} is unfinished: its header and its size disagree. {read}</source>
        <translation>الملف {name} غير مكتمل: ترويسته لا توافق حجمه. {read}</translation>
    </message>
    <message>
        <source>{name} should last {promised} but is damaged. {read}</source>
        <translation>يُفترض أن تبلغ مدة الملف {name} ما قدره {promised}، لكنه تالف. {read}</translation>
    </message>
    <message>
        <source>{name} is damaged at {damage}. {read}</source>
        <translation>الملف {name} تالف عند {damage}. {read}</translation>
    </message>
    <message>
        <source>{name} is unfinished: its end is missing. {read}</source>
        <translation>الملف {name} غير مكتمل: نهايته مفقودة. {read}</translation>
    </message>
    <message>
        <source>Allow Tolka or your terminal in System Settings &gt; Privacy &amp; Security &gt; Microphone.</source>
        <translation>اسمح لتطبيق Tolka أو للوحدة الطرفية من إعدادات النظام &gt; الخصوصية والأمن &gt; الميكروفون.</translation>
    </message>
    <message>
        <source>Allow desktop apps in Settings &gt; Privacy &amp; security &gt; Microphone.</source>
        <translation>اسمح لتطبيقات سطح المكتب من الإعدادات &gt; الخصوصية والأمان &gt; الميكروفون.</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>اختر مما يلي: {names}.</translation>
    </message>
    <message>
        <source>Permission to use the microphone was refused.</source>
        <translation>رُفض الإذن باستخدام الميكروفون.</translation>
    </message>
    <message>
        <source>No microphone or other sound input was found.</source>
        <translation>لم يُعثر على ميكروفون أو مدخل صوت آخر.</translation>
    </message>
    <message>
        <source>Connect one, and check that it is enabled in the system&apos;s sound settings.</source>
        <translation>وصّل واحدًا، وتأكد من أنه مفعّل في إعدادات الصوت في النظام.</translation>
    </message>
    <message>
        <source>{name} has {channels} channels, and the limit is {most}.</source>
        <translation>عدد القنوات في {name} هو {channels}، والحد الأقصى {most}.</translation>
    </message>
    <message>
        <source>Export the channels that hold the speech as a new file.</source>
        <translation>صدّر القنوات التي فيها الكلام في ملف جديد.</translation>
    </message>
    <message>
        <source>{name} states a sample rate of {rate} Hz, and the limits are {lowest} and {highest} Hz.</source>
        <translation>معدل العينات المذكور في {name} هو {rate} هرتز، والمسموح به من {lowest} إلى {highest} هرتز.</translation>
    </message>
    <message>
        <source>Its header may be damaged. Export it again as WAV or MP3.</source>
        <translation>قد تكون ترويسته تالفة. صدّره مجددًا بصيغة WAV أو MP3.</translation>
    </message>
    <message>
        <source>The timestamps of {name} skip {hours} hours, and the limit is {most}.</source>
        <translation>في الطوابع الزمنية للملف {name} فجوة طولها بالساعات {hours}، والحد الأقصى {most}.</translation>
    </message>
    <message>
        <source>Export its sound as WAV, which has no timestamps.</source>
        <translation>صدّر صوته بصيغة WAV، فهي بلا طوابع زمنية.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped.</source>
        <translation>توقف المدخل «{name}».</translation>
    </message>
    <message>
        <source>Check its connection, and start again.</source>
        <translation>تحقق من توصيله، ثم ابدأ مجددًا.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; cannot be opened ({error}).</source>
        <translation>يتعذر فتح المدخل «{name}» ({error}).</translation>
    </message>
    <message>
        <source>Close other programs that are using it, or choose another input.</source>
        <translation>أغلق البرامج الأخرى التي تستخدمه، أو اختر مدخلًا آخر.</translation>
    </message>
    <message>
        <source>Sound cannot be played: there is no working output device.</source>
        <translation>يتعذر تشغيل الصوت: لا يوجد جهاز إخراج يعمل.</translation>
    </message>
    <message>
        <source>Connect speakers or headphones, and check the system&apos;s sound settings.</source>
        <translation>وصّل مكبرات صوت أو سماعات، وتحقق من إعدادات الصوت في النظام.</translation>
    </message>
    <message>
        <source>The PortAudio library, which Tolka needs for sound, is missing.</source>
        <translation>مكتبة PortAudio التي يحتاج إليها Tolka للصوت غير موجودة.</translation>
    </message>
    <message>
        <source>The sound system could not be started: {error}.</source>
        <translation>تعذر بدء تشغيل نظام الصوت: {error}.</translation>
    </message>
    <message>
        <source>Check that other programs can play and record sound.</source>
        <translation>تأكد من أن البرامج الأخرى تستطيع تشغيل الصوت وتسجيله.</translation>
    </message>
    <message>
        <source>The GPU cannot be used ({error}). Using the CPU instead.</source>
        <translation>يتعذر استخدام بطاقة الرسومات ({error}). سيُستخدم المعالج بدلًا منها.</translation>
    </message>
    <message>
        <source>This is not a readable {kind} file: {detail}.</source>
        <translation>هذا ليس ملف {kind} يمكن قراءته: {detail}.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it again from the program that made it.</source>
        <translation>تأكد من صحة امتداده، أو احفظه مجددًا من البرنامج الذي أنشأه.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>الملف محمي بكلمة مرور.</translation>
    </message>
    <message>
        <source>Open it and save a copy without the password.</source>
        <translation>افتحه واحفظ نسخة منه بلا كلمة مرور.</translation>
    </message>
    <message>
        <source>The file is in an old binary Office format, whatever its extension says.</source>
        <translation>الملف بصيغة Office ثنائية قديمة، أيًا كان امتداده.</translation>
    </message>
    <message>
        <source>Open it in your office program and save it as {kind}.</source>
        <translation>افتحه في برنامجك المكتبي واحفظه بصيغة {kind}.</translation>
    </message>
    <message>
        <source>it is cut short or of another type</source>
        <translation>إنه مبتور أو من نوع آخر</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>إنه فارغ</translation>
    </message>
    <message>
        <source>Allow the microphone in your system&apos;s settings, or join the “audio” user group.</source>
        <translation>اسمح باستخدام الميكروفون في إعدادات النظام، أو انضم إلى مجموعة المستخدمين «audio».</translation>
    </message>
    <message>
        <source>More than one input matches &apos;{wanted}&apos;.</source>
        <translation>يوجد أكثر من مدخل يطابق «{wanted}».</translation>
    </message>
    <message>
        <source>There is no input called &apos;{wanted}&apos;.</source>
        <translation>لا يوجد مدخل باسم «{wanted}».</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>صوت الحاسوب</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>المدخل الافتراضي</translation>
    </message>
    <message>
        <source>Computer sound: {source}</source>
        <translation>صوت الحاسوب: {source}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>الجزء {name} مفقود</translation>
    </message>
    <message>
        <source>Unpacked, the part {name}</source>
        <translation>الجزء {name} بعد فك ضغطه</translation>
    </message>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>عدد أجزاء الملف {count}، وهذا يتجاوز الحد الأقصى البالغ {max_archive_members}.</numerusform>
            <numerusform>في الملف جزء واحد، وهذا يتجاوز الحد الأقصى البالغ {max_archive_members}.</numerusform>
            <numerusform>في الملف جزآن، وهذا يتجاوز الحد الأقصى البالغ {max_archive_members}.</numerusform>
            <numerusform>في الملف {count} أجزاء، وهذا يتجاوز الحد الأقصى البالغ {max_archive_members}.</numerusform>
            <numerusform>في الملف {count} جزءًا، وهذا يتجاوز الحد الأقصى البالغ {max_archive_members}.</numerusform>
            <numerusform>في الملف {count} جزء، وهذا يتجاوز الحد الأقصى البالغ {max_archive_members}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpacked, the file</source>
        <translation>الملف بعد فك ضغطه</translation>
    </message>
    <message>
        <source>it uses a compression that the format does not allow</source>
        <translation>يستخدم ضغطًا لا تسمح به هذه الصيغة</translation>
    </message>
    <message>
        <source>{name} is damaged</source>
        <translation>الجزء {name} تالف</translation>
    </message>
    <message>
        <source>it holds a document of another type</source>
        <translation>يحتوي على مستند من نوع آخر</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of {max_pdf_pages} pages.</source>
        <translation>يتجاوز عدد صفحات ملف PDF الحد الأقصى البالغ {max_pdf_pages}.</translation>
    </message>
    <message>
        <source>Save the document again from the program that made it.</source>
        <translation>احفظ المستند مجددًا من البرنامج الذي أنشأه.</translation>
    </message>
    <message>
        <source>The part {name} is damaged at line {lineno}.</source>
        <translation>الجزء {name} تالف عند السطر {lineno}.</translation>
    </message>
    <message>
        <source>The part {name} declares XML entities, which are not loaded.</source>
        <translation>يعرّف الجزء {name} كيانات XML، وهي لا تُحمَّل.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a known text encoding.</source>
        <translation>الاسم «{name}» ليس ترميز نص معروفًا.</translation>
    </message>
    <message>
        <source>Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.</source>
        <translation>حدّد للخيار --encoding اسمًا مثل utf-8 أو cp1252 أو cp1251 أو shift_jis.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>النص</translation>
    </message>
    <message>
        <source>The file is not valid {encoding} text.</source>
        <translation>الملف ليس نصًا صالحًا بالترميز {encoding}.</translation>
    </message>
    <message>
        <source>The file does not hold text in any encoding that could be recognised.</source>
        <translation>لا يحتوي الملف على نص بترميز يمكن التعرف عليه.</translation>
    </message>
    <message>
        <source>This is the lock file of a document that is open in an office program.</source>
        <translation>هذا ملف قفل لمستند مفتوح في برنامج مكتبي.</translation>
    </message>
    <message>
        <source>Choose the document itself.</source>
        <translation>اختر المستند نفسه.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>تتعذر قراءة الملف: {reason}.</translation>
    </message>
    <message>
        <source>Check that it exists and that you may open it.</source>
        <translation>تأكد من أنه موجود ومن أن لديك إذنًا بفتحه.</translation>
    </message>
    <message>
        <source>A {suffix} file is a playlist, and a recording must be one file.</source>
        <translation>ملف {suffix} قائمة تشغيل، ويجب أن يكون التسجيل ملفًا واحدًا.</translation>
    </message>
    <message>
        <source>{suffix} is an old Office format, which Tolka does not read.</source>
        <translation>الصيغة {suffix} من صيغ Office القديمة التي لا يقرؤها Tolka.</translation>
    </message>
    <message>
        <source>Open the file in your office program and save it as {newer}.</source>
        <translation>افتح الملف في برنامجك المكتبي واحفظه بصيغة {newer}.</translation>
    </message>
    <message>
        <source>Tolka does not read {suffix} files.</source>
        <translation>لا يقرأ Tolka ملفات {suffix}.</translation>
    </message>
    <message>
        <source>Tolka does not read files without an extension.</source>
        <translation>لا يقرأ Tolka الملفات التي ليس لها امتداد.</translation>
    </message>
    <message>
        <source>Save it in one of these formats: {formats}.</source>
        <translation>احفظه بإحدى هذه الصيغ: {formats}.</translation>
    </message>
    <message>
        <source>Split it into smaller documents.</source>
        <translation>قسّمه إلى مستندات أصغر.</translation>
    </message>
    <message>
        <source>{subject} is {megabytes} MB, over the limit of {limit} MB.</source>
        <translation>يبلغ حجم {subject} {megabytes} ميغابايت، وهذا يتجاوز الحد الأقصى البالغ {limit} ميغابايت.</translation>
    </message>
    <message>
        <source>The document&apos;s markup is nested more than {limit} levels deep.</source>
        <translation>يتجاوز عدد مستويات التداخل في وسوم المستند {limit}.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it, or simplify it.</source>
        <translation>احفظه مجددًا من البرنامج الذي أنشأه، أو بسّطه.</translation>
    </message>
    <message>
        <source>it names no book</source>
        <translation>لا يشير إلى أي كتاب</translation>
    </message>
    <message>
        <source>The book is protected by DRM, so its text cannot be read.</source>
        <translation>الكتاب محمي بنظام إدارة الحقوق الرقمية (DRM)، لذا تتعذر قراءة نصه.</translation>
    </message>
    <message>
        <source>Use a copy that was published without DRM.</source>
        <translation>استخدم نسخة منشورة بلا حماية DRM.</translation>
    </message>
    <message>
        <source>A drop cap that is a picture becomes a letter where the translation begins with another.</source>
        <translation>إذا كان الحرف الاستهلالي الكبير صورة، فسيصبح حرفًا نصيًا حين تبدأ الترجمة بحرف آخر.</translation>
    </message>
    <message>
        <source>Part of the document is an imported file that stays untranslated until Word saves it.</source>
        <translation>جزء من المستند ملف مستورد، وسيبقى بلا ترجمة إلى أن يحفظه Word.</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>جدول المحتويات</translation>
    </message>
    <message>
        <source>page references</source>
        <translation>مراجع الصفحات</translation>
    </message>
    <message>
        <source>These fields may need updating in Word (right-click, Update Field): {fields}.</source>
        <translation>قد تحتاج هذه الحقول إلى تحديث في Word (انقر بزر الفأرة الأيمن، ثم «تحديث الحقل»): {fields}.</translation>
    </message>
    <message>
        <source>Text that formulas, lists or filters depend on was left as it is: {places}.</source>
        <translation>تُرك النص الذي تعتمد عليه المعادلات أو القوائم أو عوامل التصفية كما هو: {places}.</translation>
    </message>
    <message>
        <source>{named} and more</source>
        <translation>{named} وغيرها</translation>
    </message>
    <message>
        <source>The PDF has no text layer: it is probably a scan.</source>
        <translation>ليس في ملف PDF طبقة نص: الأرجح أنه ممسوح ضوئيًا.</translation>
    </message>
    <message>
        <source>Give it to Tolka as a file, which recognises its text.</source>
        <translation>قدّمه إلى Tolka على هيئة ملف ليتعرف على نصه.</translation>
    </message>
    <message>
        <source>These pages have no text layer, perhaps being scans, and were left out: {listed}.</source>
        <translation>استُبعدت هذه الصفحات لخلوها من طبقة نص، فربما كانت ممسوحة ضوئيًا: {listed}.</translation>
    </message>
    <message>
        <source>Text that is blacked out, invisible or off the page is not translated. It is on these pages: {listed}. A translated PDF still holds it, as the original does.</source>
        <translation>لا يُترجم النص المحجوب أو غير المرئي أو الواقع خارج الصفحة. وهو موجود في هذه الصفحات: {listed}. ويبقى في ملف PDF المترجم كما هو في الأصل.</translation>
    </message>
    <message>
        <source>A watermark is not translated, and a Word file leaves it out. It is on these pages: {listed}.</source>
        <translation>العلامة المائية لا تُترجم، ولا تُدرج في ملف Word. وهي موجودة في هذه الصفحات: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s page numbers are left out, as the Word file has pages of its own.</source>
        <translation>استُبعدت أرقام صفحات ملف PDF لأن لملف Word صفحاته الخاصة.</translation>
    </message>
    <message>
        <source>The PDF&apos;s line numbers are left out, as the Word file has lines of its own.</source>
        <translation>استُبعدت أرقام أسطر ملف PDF لأن لملف Word أسطره الخاصة.</translation>
    </message>
    <message>
        <source>Of the PDF&apos;s changing headers and footers, the most frequent were kept.</source>
        <translation>أُبقي على الأكثر تكرارًا من رؤوس الصفحات وتذييلاتها المتغيرة في ملف PDF.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue at line {number}.</source>
        <translation>هذا ليس ملف gettext صالحًا، والخلل في السطر {number}.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue.</source>
        <translation>هذا ليس ملف gettext صالحًا.</translation>
    </message>
    <message>
        <source>Correct it; `msgfmt --check` lists its faults.</source>
        <translation>صحّحه؛ يعرض الأمر `msgfmt --check` أخطاءه.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>إنه مبتور</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>إنه تالف</translation>
    </message>
    <message>
        <source>The picture has {columns} × {rows} pixels, over the limit of {limit} million.</source>
        <translation>أبعاد الصورة {columns} × {rows} بكسل، وهذا يتجاوز الحد الأقصى البالغ {limit} مليون بكسل.</translation>
    </message>
    <message>
        <source>Save a smaller copy: 300 dpi is enough for reading.</source>
        <translation>احفظ نسخة أصغر: تكفي للقراءة دقة 300 نقطة في البوصة.</translation>
    </message>
    <message>
        <source>it uses a rare kind of JPEG compression</source>
        <translation>يستخدم نوعًا نادرًا من ضغط JPEG</translation>
    </message>
    <message>
        <source>it is a BigTIFF</source>
        <translation>إنه بصيغة BigTIFF</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>يتجاوز عدد صفحات الملف الحد الأقصى البالغ {most}.</translation>
    </message>
    <message>
        <source>it uses a rare kind of compression</source>
        <translation>يستخدم نوعًا نادرًا من الضغط</translation>
    </message>
    <message>
        <source>it is stored in tiles</source>
        <translation>إنه مخزَّن على هيئة مربعات</translation>
    </message>
    <message>
        <source>it is an animation</source>
        <translation>إنه صورة متحركة</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>انسخه أو نزّله مجددًا.</translation>
    </message>
    <message>
        <source>This is a HEIC or AVIF picture.</source>
        <translation>هذه صورة بصيغة HEIC أو AVIF.</translation>
    </message>
    <message>
        <source>Export it as JPEG or PNG.</source>
        <translation>صدّرها بصيغة JPEG أو PNG.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or TIFF picture.</source>
        <translation>هذا الملف ليس صورة بصيغة JPEG أو PNG أو WebP أو TIFF.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it in one of these formats.</source>
        <translation>تأكد من صحة امتداده، أو احفظه بإحدى هذه الصيغ.</translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>عدد أسطر الحوار التي تنقصها حقول {count}، أولها السطر {number}. وقد نُسخت بلا ترجمة.</numerusform>
            <numerusform>سطر الحوار {number} تنقصه حقول، وقد نُسخ بلا ترجمة.</numerusform>
            <numerusform>سطرا حوار تنقصهما حقول، أولهما السطر {number}. وقد نُسخا بلا ترجمة.</numerusform>
            <numerusform>هناك {count} أسطر حوار تنقصها حقول، أولها السطر {number}. وقد نُسخت بلا ترجمة.</numerusform>
            <numerusform>هناك {count} سطر حوار تنقصها حقول، أولها السطر {number}. وقد نُسخت بلا ترجمة.</numerusform>
            <numerusform>هناك {count} سطر حوار تنقصها حقول، أولها السطر {number}. وقد نُسخت بلا ترجمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no {format_name} cues.</source>
        <translation>ليس في الملف مقاطع بصيغة {format_name}.</translation>
    </message>
    <message>
        <source>Check that its extension is right. If it is plain text, rename it to .txt.</source>
        <translation>تأكد من صحة امتداده. إن كان نصًا عاديًا فغيّر امتداده إلى .txt.</translation>
    </message>
    <message>
        <source>The text of {place} has more than {max_cue_characters} characters.</source>
        <translation>يتجاوز عدد أحرف النص في {place} الحد البالغ {max_cue_characters}.</translation>
    </message>
    <message>
        <source>Check the times of the cues after it, or translate the file as .txt.</source>
        <translation>تحقق من توقيتات المقاطع التي تليه، أو ترجم الملف بصيغة .txt.</translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>عدد المقاطع التي تتعذر قراءة توقيتاتها {count}، أولها في السطر {number}. وقد نُسخت كما هي.</numerusform>
            <numerusform>تتعذر قراءة توقيت المقطع في السطر {number}. وقد نُسخ كما هو.</numerusform>
            <numerusform>تتعذر قراءة توقيت مقطعين، أولهما في السطر {number}. وقد نُسخا كما هما.</numerusform>
            <numerusform>تتعذر قراءة توقيتات {count} مقاطع، أولها في السطر {number}. وقد نُسخت كما هي.</numerusform>
            <numerusform>تتعذر قراءة توقيتات {count} مقطعًا، أولها في السطر {number}. وقد نُسخت كما هي.</numerusform>
            <numerusform>تتعذر قراءة توقيتات {count} مقطع، أولها في السطر {number}. وقد نُسخت كما هي.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another process that is working on it.</source>
        <translation>في انتظار عملية أخرى تعمل عليه.</translation>
    </message>
    <message>
        <source>The model {name} is not installed.</source>
        <translation>النموذج {name} غير مثبَّت.</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>ثبّته أولًا.</translation>
    </message>
    <message>
        <source>A model that this needs has not been downloaded.</source>
        <translation>يتطلب هذا نموذجًا لم يُنزَّل بعد.</translation>
    </message>
    <message>
        <source>Try again, and agree to the download.</source>
        <translation>حاول مجددًا، ووافق على التنزيل.</translation>
    </message>
    <message>
        <source>Not downloaded: {names}.</source>
        <translation>لم يُنزَّل: {names}.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or choose a smaller model.</source>
        <translation>الذاكرة غير كافية. أغلق البرامج الأخرى، أو اختر نموذجًا أصغر.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {reason}. Check that the disk has room and that you may write there, then try again.</source>
        <translation>يتعذر استخدام {file}: {reason}. تأكد من وجود مساحة على القرص ومن أن لديك إذنًا بالكتابة فيه، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>أحد الملفات</translation>
    </message>
    <message>
        <source>Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.</source>
        <translation>واجه Tolka خللًا داخليًا ({fault}). يُرجى الإبلاغ عنه مع إرفاق ملف السجل {log}.</translation>
    </message>
    <message>
        <source>“{text}” stands in a row that has no term.</source>
        <translation>النص «{text}» موجود في صف بلا مصطلح.</translation>
    </message>
    <message>
        <source>Type the term, or remove the row.</source>
        <translation>اكتب المصطلح، أو أزل الصف.</translation>
    </message>
    <message>
        <source>“{term}” has two translations.</source>
        <translation>للمصطلح «{term}» ترجمتان.</translation>
    </message>
    <message>
        <source>Remove one, or give each its language.</source>
        <translation>أزل إحداهما، أو حدّد لغة كل منهما.</translation>
    </message>
    <message>
        <source>The catalogue has no model called “{name}”.</source>
        <translation>ليس في دليل النماذج نموذج باسم «{name}».</translation>
    </message>
    <message>
        <source>The model {name} is not installed, and Tolka was told to stay offline.</source>
        <translation>النموذج {name} غير مثبَّت، وقد ضُبط Tolka على العمل دون اتصال.</translation>
    </message>
    <message>
        <source>The model {name} is in use.</source>
        <translation>النموذج {name} قيد الاستخدام.</translation>
    </message>
    <message>
        <source>Try again when its job has ended.</source>
        <translation>حاول مجددًا بعد انتهاء مهمته.</translation>
    </message>
    <message>
        <source>Continuing the recognition from where it stopped.</source>
        <translation>يُستأنف التعرف على النص من حيث توقف.</translation>
    </message>
    <message>
        <source>The {language} text was read with the data for {other}, so letters that only {language} has may be wrong.</source>
        <translation>قُرئ النص المكتوب باللغة {language} ببيانات اللغة {other}، لذا قد تقع أخطاء في الحروف التي تنفرد بها {language}.</translation>
    </message>
    <message>
        <source>Text is hard to recognise on these pages: {pages}.</source>
        <translation>يصعب التعرف على النص في هذه الصفحات: {pages}.</translation>
    </message>
    <message>
        <source>Check its language, or use a sharper picture. Handwriting cannot be read.</source>
        <translation>تحقق من لغته، أو استخدم صورة أوضح. لا يمكن قراءة خط اليد.</translation>
    </message>
    <message>
        <source>If it is sharp and printed, name its language instead of having it detected.</source>
        <translation>إن كان واضحًا ومطبوعًا فحدّد لغته بدلًا من اكتشافها تلقائيًا.</translation>
    </message>
    <message>
        <source>Continuing the transcription from where it stopped.</source>
        <translation>يُستأنف التفريغ من حيث توقف.</translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>الكلام أقل من أن يكفي للتمييز بين المتحدثين ({count}). عدد من عُثر عليهم: {found}.</numerusform>
            <numerusform>الكلام أقل من أن يكفي لتمييز متحدث واحد. عدد من عُثر عليهم: {found}.</numerusform>
            <numerusform>الكلام أقل من أن يكفي للتمييز بين متحدثَين اثنين. عدد من عُثر عليهم: {found}.</numerusform>
            <numerusform>الكلام أقل من أن يكفي للتمييز بين {count} متحدثين. عدد من عُثر عليهم: {found}.</numerusform>
            <numerusform>الكلام أقل من أن يكفي للتمييز بين {count} متحدثًا. عدد من عُثر عليهم: {found}.</numerusform>
            <numerusform>الكلام أقل من أن يكفي للتمييز بين {count} متحدث. عدد من عُثر عليهم: {found}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the translation from where it stopped.</source>
        <translation>تُستأنف الترجمة من حيث توقفت.</translation>
    </message>
    <message>
        <source>Name it with --to.</source>
        <translation>حدّدها بالخيار --to.</translation>
    </message>
    <message>
        <source>“{speakers}” is no number of speakers.</source>
        <translation>القيمة «{speakers}» لا تصلح عددًا للمتحدثين.</translation>
    </message>
    <message>
        <source>Give auto, or a number from 1 to {most}.</source>
        <translation>أدخل auto أو عددًا من 1 إلى {most}.</translation>
    </message>
    <message>
        <source>The format rttm says who spoke when.</source>
        <translation>تبيّن صيغة rttm من تحدث ومتى.</translation>
    </message>
    <message>
        <source>The format rttm holds no text to translate.</source>
        <translation>لا تحتوي صيغة rttm على نص يُترجم.</translation>
    </message>
    <message>
        <source>No speech was found.</source>
        <translation>لم يُعثر على كلام.</translation>
    </message>
    <message>
        <source>The recording is in {language}. {cause}</source>
        <translation>التسجيل باللغة {language}. {cause}</translation>
    </message>
    <message>
        <source>A document needs a language to be translated into.</source>
        <translation>يحتاج المستند إلى لغة يُترجم إليها.</translation>
    </message>
    <message>
        <source>No text to translate was found.</source>
        <translation>لم يُعثر على نص لترجمته.</translation>
    </message>
    <message>
        <source>This format cannot be bilingual, so it holds the translation alone.</source>
        <translation>لا تقبل هذه الصيغة لغتين معًا، لذا تحتوي على الترجمة وحدها.</translation>
    </message>
    <message>
        <source>The document is now divided otherwise than when it was translated. Corrections stay with their sentences, and new text is flagged.</source>
        <translation>يختلف تقسيم المستند الآن عما كان عليه عند ترجمته. تبقى التصحيحات مع جملها، وتوضع علامة على النص الجديد.</translation>
    </message>
    <message>
        <source>{name} has changed since it was translated.</source>
        <translation>تغيّر {name} منذ ترجمته.</translation>
    </message>
    <message>
        <source>Translate it again, replacing the earlier translation.</source>
        <translation>ترجمه مجددًا مع استبدال الترجمة السابقة.</translation>
    </message>
    <message>
        <source>That version is no longer stored.</source>
        <translation>لم يعد ذلك الإصدار محفوظًا.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>اختر غيره.</translation>
    </message>
    <message>
        <source>{name} is not the file that this text was made from.</source>
        <translation>الملف {name} ليس الملف الذي أُنشئ منه هذا النص.</translation>
    </message>
    <message>
        <source>Choose the same file, unchanged, under whatever name it has now.</source>
        <translation>اختر الملف نفسه دون تعديل، أيًا كان اسمه الآن.</translation>
    </message>
    <message>
        <source>This work is no longer stored.</source>
        <translation>لم يعد هذا العمل محفوظًا.</translation>
    </message>
    <message>
        <source>Add its file to do it again.</source>
        <translation>أضف ملفه لتنفيذه مجددًا.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>هذا ليس ملفًا عاديًا.</translation>
    </message>
    <message>
        <source>Save it as a file first.</source>
        <translation>احفظه في ملف أولًا.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم.</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>تحقق من اسمه.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>تتعذر قراءته: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may open it.</source>
        <translation>تأكد من أن لديك إذنًا بفتحه.</translation>
    </message>
    <message>
        <source>Keeping a PDF&apos;s layout needs a typesetter.</source>
        <translation>يتطلب الحفاظ على تخطيط ملف PDF أداة تنضيد.</translation>
    </message>
    <message>
        <source>Give the Engine one, or write a Word file.</source>
        <translation>زوّد المحرك (Engine) بها، أو أنشئ ملف Word.</translation>
    </message>
    <message>
        <source>No font on this computer can show {language}.</source>
        <translation>لا يوجد على هذا الحاسوب خط يعرض اللغة {language}.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the letters ({codes}).</source>
        <translation>بعض الحروف غير موجود في أي خط على هذا الحاسوب ({codes}).</translation>
    </message>
    <message>
        <source>Some original text could only be painted over, and can still be copied. It is on these pages: {listed}.</source>
        <translation>تعذرت إزالة بعض النص الأصلي فغُطّي فقط، ولا يزال نسخه ممكنًا. وهو موجود في هذه الصفحات: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s digital signature does not hold for its translation.</source>
        <translation>التوقيع الرقمي لملف PDF لا يسري على ترجمته.</translation>
    </message>
    <message>
        <source>Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package {package}), and start Tolka again.</source>
        <translation>ثبّت الخط {font} من https://notofonts.github.io (في Debian وUbuntu: الحزمة {package})، ثم أعد تشغيل Tolka.</translation>
    </message>
    <message>
        <source>{path} already exists and Tolka has no record of writing it.</source>
        <translation>الملف {path} موجود بالفعل، وليس لدى Tolka ما يدل على أنه كتبه.</translation>
    </message>
    <message>
        <source>{path} already exists and has been changed since Tolka wrote it.</source>
        <translation>الملف {path} موجود بالفعل، وقد تغيّر منذ أن كتبه Tolka.</translation>
    </message>
    <message>
        <source>{path} already exists and was made from another input, or from an earlier state of this one.</source>
        <translation>الملف {path} موجود بالفعل، وقد أُنشئ من ملف أصلي آخر أو من حالة سابقة لهذا الملف.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options.</source>
        <translation>الملف {path} موجود بالفعل، وقد أُنشئ بخيارات أخرى.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options: the model was {model}.</source>
        <translation>الملف {path} موجود بالفعل، وقد أُنشئ بخيارات أخرى: كان النموذج {model}.</translation>
    </message>
    <message>
        <source>{path} is the input itself.</source>
        <translation>الملف {path} هو الملف الأصلي نفسه.</translation>
    </message>
    <message>
        <source>Choose another output folder.</source>
        <translation>اختر مجلدًا آخر للنتائج.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>الجودة</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>المسرد</translation>
    </message>
    <message>
        <source>translation memory</source>
        <translation>ذاكرة الترجمة</translation>
    </message>
    <message>
        <source>words to expect</source>
        <translation>الكلمات المتوقعة</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>المتحدثون</translation>
    </message>
    <message>
        <source>speech model</source>
        <translation>نموذج الكلام</translation>
    </message>
    <message>
        <source>translation model</source>
        <translation>نموذج الترجمة</translation>
    </message>
    <message>
        <source>how speech is worked out</source>
        <translation>طريقة استنتاج الكلام</translation>
    </message>
    <message>
        <source>text encoding</source>
        <translation>ترميز النص</translation>
    </message>
    <message>
        <source>audio track</source>
        <translation>المسار الصوتي</translation>
    </message>
    <message>
        <source>those of an earlier version of Tolka</source>
        <translation>خيارات إصدار سابق من Tolka</translation>
    </message>
    <message>
        <source>The translation is missing.</source>
        <translation>الترجمة غير موجودة.</translation>
    </message>
    <message>
        <source>The summary is missing.</source>
        <translation>الملخص غير موجود.</translation>
    </message>
    <message>
        <source>The speakers are not told apart.</source>
        <translation>لم يُميَّز بين المتحدثين.</translation>
    </message>
    <message>
        <source>A stored record cannot be read. It is kept as {path}.</source>
        <translation>تتعذر قراءة أحد العناصر المحفوظة. وقد احتُفظ به باسم {path}.</translation>
    </message>
    <message>
        <source>This is no video, so there is no subtitled copy of it.</source>
        <translation>هذا ليس فيديو، لذا لا توجد منه نسخة بترجمة مرئية.</translation>
    </message>
    <message>
        <source>With no language to translate into, the text is written as a Word file.</source>
        <translation>لم تُحدَّد لغة للترجمة إليها، لذا يُكتب النص في ملف Word.</translation>
    </message>
    <message>
        <source>The earlier text has corrections. They are kept as an earlier version, which the Library in Tolka&apos;s window restores.</source>
        <translation>في النص السابق تصحيحات. وقد حُفظت في إصدار سابق يمكن استعادته من المكتبة في نافذة Tolka.</translation>
    </message>
    <message>
        <source>The files that this replaces were made from other text, which has corrections. That text stays in the Library in Tolka&apos;s window.</source>
        <translation>الملفات المستبدَلة أُنشئت من نص آخر فيه تصحيحات. يبقى ذلك النص في المكتبة في نافذة Tolka.</translation>
    </message>
    <message>
        <source>The text behind {name} is no longer stored, so the recording is transcribed again. The new files will lack any corrections that {name} has.</source>
        <translation>لم يعد النص الذي أُنشئ منه {name} محفوظًا، لذا سيُعاد تفريغ التسجيل. لن تتضمن الملفات الجديدة أي تصحيحات موجودة في {name}.</translation>
    </message>
    <message>
        <source>The transcript is ready.</source>
        <translation>التفريغ جاهز.</translation>
    </message>
    <message>
        <source>This is partly done.</source>
        <translation>اكتمل هذا جزئيًا.</translation>
    </message>
    <message>
        <source>Tolka has stopped unexpectedly twice while working on this file, so it was not started again.</source>
        <translation>توقف Tolka فجأة مرتين أثناء العمل على هذا الملف، لذا لم يبدأ العمل عليه مجددًا.</translation>
    </message>
    <message>
        <source>Close other programs or choose a smaller model, then start it yourself: it continues where it stopped.</source>
        <translation>أغلق البرامج الأخرى أو اختر نموذجًا أصغر، ثم ابدأه بنفسك: سيُستأنف من حيث توقف.</translation>
    </message>
    <message>
        <source>{path} is the original itself.</source>
        <translation>الملف {path} هو الأصل نفسه.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>The name {name} is too long: a disk allows {limit} bytes at most.</source>
        <translation>الاسم {name} أطول من اللازم: يسمح القرص بما لا يزيد على {limit} بايت.</translation>
    </message>
    <message>
        <source>Give the input a shorter name.</source>
        <translation>اختر اسمًا أقصر للملف الأصلي.</translation>
    </message>
    <message>
        <source>The PDF has no text, and no scanned page.</source>
        <translation>ليس في ملف PDF نص ولا صفحة ممسوحة ضوئيًا.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>تأكد من أنه الملف الصحيح.</translation>
    </message>
    <message>
        <source>No text was found in the picture. Handwriting and blurred print cannot be read.</source>
        <translation>لم يُعثر على نص في الصورة. لا يمكن قراءة خط اليد ولا الطباعة غير الواضحة.</translation>
    </message>
    <message>
        <source>No text was found in the pictures of these pages: {listed}.</source>
        <translation>لم يُعثر على نص في صور هذه الصفحات: {listed}.</translation>
    </message>
    <message>
        <source>{report} is a folder, an input or an output.</source>
        <translation>المسار {report} مجلد أو ملف أصلي أو ملف ناتج.</translation>
    </message>
    <message>
        <source>Give --report another name.</source>
        <translation>حدّد للخيار --report اسمًا آخر.</translation>
    </message>
    <message>
        <source>Only a transcript can be exported.</source>
        <translation>لا يمكن تصدير غير التفريغ.</translation>
    </message>
    <message>
        <source>Copy the translated file.</source>
        <translation>انسخ الملف المترجم.</translation>
    </message>
    <message>
        <source>No speech was made out, so the text stays as it is.</source>
        <translation>لم يُفهم أي كلام، لذا سيبقى النص كما هو.</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>جرّب نموذجًا آخر.</translation>
    </message>
    <message>
        <source>This session has been deleted.</source>
        <translation>حُذفت هذه الجلسة.</translation>
    </message>
    <message>
        <source>The new text was not translated. {error}</source>
        <translation>لم يُترجم النص الجديد. {error}</translation>
    </message>
    <message>
        <source>The subtitles fit the speech in {name} nowhere clearly.</source>
        <translation>لا تتزامن الترجمة المرئية بوضوح مع الكلام في أي موضع من {name}.</translation>
    </message>
    <message>
        <source>Check that they are for this cut of the film, or stretch them between two points.</source>
        <translation>تأكد من أنها لهذه النسخة من الفيلم، أو مدّدها بين نقطتين.</translation>
    </message>
    <message>
        <source>The copy of {name} is a {suffix} file.</source>
        <translation>النسخة المأخوذة من {name} ملف بصيغة {suffix}.</translation>
    </message>
    <message>
        <source>Give it a name with that ending.</source>
        <translation>اختر لها اسمًا ينتهي بهذا الامتداد.</translation>
    </message>
    <message>
        <source>{name} has neither picture nor sound.</source>
        <translation>ليس في {name} صورة ولا صوت.</translation>
    </message>
    <message>
        <source>Choose a video.</source>
        <translation>اختر فيديو.</translation>
    </message>
    <message>
        <source>There is no text to summarise.</source>
        <translation>لا يوجد نص لتلخيصه.</translation>
    </message>
    <message>
        <source>A summary of {source} text goes through English. {cause}</source>
        <translation>يمر تلخيص النص المكتوب باللغة {source} عبر الإنجليزية. {cause}</translation>
    </message>
    <message>
        <source>Give a code or a name, such as de or German.</source>
        <translation>أدخل رمزًا أو اسمًا، مثل de أو German.</translation>
    </message>
    <message>
        <source>Did you mean {name} ({meant})?</source>
        <translation>هل تقصد {name} ({meant})؟</translation>
    </message>
    <message>
        <source>The language “{name}” is not known.</source>
        <translation>اللغة «{name}» غير معروفة.</translation>
    </message>
    <message>
        <source>A subtitle must end after it starts.</source>
        <translation>يجب أن ينتهي المقطع بعد بدايته.</translation>
    </message>
    <message>
        <source>Move its other end first.</source>
        <translation>حرّك طرفه الآخر أولًا.</translation>
    </message>
    <message>
        <source>A subtitle would be over before the video begins.</source>
        <translation>سينتهي أحد المقاطع قبل أن يبدأ الفيديو.</translation>
    </message>
    <message>
        <source>Delete it first, or move by less.</source>
        <translation>احذفه أولًا، أو قلّل مقدار الإزاحة.</translation>
    </message>
    <message>
        <source>The subtitle would pass one that comes before or after it.</source>
        <translation>سيتخطى المقطع مقطعًا قبله أو بعده.</translation>
    </message>
    <message>
        <source>Move that one too.</source>
        <translation>حرّك ذلك المقطع أيضًا.</translation>
    </message>
    <message>
        <source>A subtitle is split between its words.</source>
        <translation>لا يُقسم المقطع إلا بين كلماته.</translation>
    </message>
    <message>
        <source>Put the cursor where the next should begin.</source>
        <translation>ضع المؤشر حيث ينبغي أن يبدأ المقطع التالي.</translation>
    </message>
    <message>
        <source>Only subtitles that follow each other can be merged.</source>
        <translation>لا يمكن دمج غير المقاطع المتتالية.</translation>
    </message>
    <message>
        <source>Select two or more in a row.</source>
        <translation>حدّد اثنين أو أكثر على التوالي.</translation>
    </message>
    <message>
        <source>A cue without words in this language lies between these.</source>
        <translation>بين هذه المقاطع مقطع بلا كلمات بهذه اللغة.</translation>
    </message>
    <message>
        <source>Merge them without it.</source>
        <translation>ادمجها من دونه.</translation>
    </message>
    <message>
        <source>A line must end after it starts, and stay clear of its neighbours.</source>
        <translation>يجب أن ينتهي السطر بعد بدايته، وألا يتداخل مع ما يجاوره.</translation>
    </message>
    <message>
        <source>It can lie between {earliest} and {latest}.</source>
        <translation>يمكن أن يقع بين {earliest} و{latest}.</translation>
    </message>
    <message>
        <source>A line is split between its words.</source>
        <translation>لا يُقسم السطر إلا بين كلماته.</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin.</source>
        <translation>ضع المؤشر حيث ينبغي أن يبدأ السطر الجديد.</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>لا يمكن دمج غير الأسطر المتتالية.</translation>
    </message>
    <message>
        <source>A speaker needs a name.</source>
        <translation>يجب أن يكون للمتحدث اسم.</translation>
    </message>
    <message>
        <source>Type one, or keep the old one.</source>
        <translation>اكتب اسمًا، أو أبقِ الاسم القديم.</translation>
    </message>
    <message>
        <source>A speaker&apos;s name can have {longest} letters at most.</source>
        <translation>الحد الأقصى لعدد أحرف اسم المتحدث هو {longest}.</translation>
    </message>
    <message>
        <source>Choose a shorter one.</source>
        <translation>اختر اسمًا أقصر.</translation>
    </message>
    <message>
        <source>The two points must be different, and keep their order.</source>
        <translation>يجب أن تختلف النقطتان وأن تحافظا على ترتيبهما.</translation>
    </message>
    <message>
        <source>Choose one near the beginning and one near the end.</source>
        <translation>اختر نقطة قرب البداية وأخرى قرب النهاية.</translation>
    </message>
    <message>
        <source>The subtitles at {first} and {second} would change places.</source>
        <translation>سيتبادل المقطعان عند {first} و{second} موضعيهما.</translation>
    </message>
    <message>
        <source>Move them together, or by less.</source>
        <translation>حرّكهما معًا، أو قلّل مقدار الإزاحة.</translation>
    </message>
    <message>
        <source>“{text}” is not a time.</source>
        <translation>القيمة «{text}» ليست وقتًا.</translation>
    </message>
    <message>
        <source>Write it like 0:01:05.25, or in seconds.</source>
        <translation>اكتبه على هذا النحو 0:01:05.25، أو بالثواني.</translation>
    </message>
    <message>
        <source>Its text is missing.</source>
        <translation>نصه مفقود.</translation>
    </message>
    <message>
        <source>Delete it, and do the work again.</source>
        <translation>احذفه، ثم نفّذ العمل مجددًا.</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be written: {reason}.</source>
        <translation>تتعذر كتابة فهرس المكتبة: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there, then try again.</source>
        <translation>تأكد من وجود مساحة على القرص ومن أن لديك إذنًا بالكتابة فيه، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>The stored text {path} is missing.</source>
        <translation>النص المحفوظ {path} مفقود.</translation>
    </message>
    <message>
        <source>Restore another version in the Library, or do the work again.</source>
        <translation>استعد إصدارًا آخر من المكتبة، أو نفّذ العمل مجددًا.</translation>
    </message>
    <message>
        <source>{name} is a software adapter</source>
        <translation>المحوّل {name} برمجي وليس بطاقة فعلية</translation>
    </message>
    <message>
        <source>its results differ from the CPU&apos;s</source>
        <translation>تختلف نتائجها عن نتائج المعالج</translation>
    </message>
    <message>
        <source>its results are not valid numbers</source>
        <translation>نتائجها ليست أعدادًا صالحة</translation>
    </message>
    <message>
        <source>its driver does not answer</source>
        <translation>برنامج تشغيلها لا يستجيب</translation>
    </message>
    <message>
        <source>no graphics driver offers one</source>
        <translation>لا يتيحها أي برنامج تشغيل للرسومات</translation>
    </message>
    <message>
        <source>its driver failed, as the log describes</source>
        <translation>تعطل برنامج تشغيلها، والتفاصيل في السجل</translation>
    </message>
    <message>
        <source>{path} names no transcript format.</source>
        <translation>لا يدل الاسم {path} على أي صيغة تفريغ.</translation>
    </message>
    <message>
        <source>End its name in {endings}.</source>
        <translation>اجعل اسمه ينتهي بأحد هذه الامتدادات: {endings}.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; gives no signal at all. Check that it is not muted, and that Tolka has permission to use it. {permission_remedy}</source>
        <translation>لا تصل أي إشارة من المدخل «{name}». تأكد من أنه غير مكتوم، ومن أن لدى Tolka إذنًا باستخدامه. {permission_remedy}</translation>
    </message>
    <message>
        <source>{path} is not a file of models, or is damaged or cut short.</source>
        <translation>الملف {path} ليس ملف نماذج، أو أنه تالف أو مبتور.</translation>
    </message>
    <message>
        <source>{copy_again} To import any other model, give its folder.</source>
        <translation>{copy_again} لاستيراد أي نموذج آخر، حدّد مجلده.</translation>
    </message>
    <message>
        <source>This file of models was made by a newer version of Tolka.</source>
        <translation>أُنشئ ملف النماذج هذا بإصدار أحدث من Tolka.</translation>
    </message>
    <message>
        <source>{file} is not the language data that Tolka expects, or is damaged.</source>
        <translation>الملف {file} ليس بيانات اللغة التي يتوقعها Tolka، أو أنه تالف.</translation>
    </message>
    <message>
        <source>Download it again, and import that.</source>
        <translation>نزّله مجددًا، ثم استورد الملف الجديد.</translation>
    </message>
    <message>
        <source>Its address is {address}. Other data is used from the folder that TESSDATA_PREFIX names.</source>
        <translation>عنوانه {address}. أما البيانات الأخرى فتؤخذ من المجلد الذي يحدده TESSDATA_PREFIX.</translation>
    </message>
    <message>
        <source>{file} is not the file of {name}, or is damaged or cut short.</source>
        <translation>الملف {file} ليس ملف {name}، أو أنه تالف أو مبتور.</translation>
    </message>
    <message>
        <source>Download it again, and import that. Any other model must be a folder with config.json and model.safetensors.</source>
        <translation>نزّله مجددًا، ثم استورد الملف الجديد. أي نموذج آخر يجب أن يكون مجلدًا فيه config.json وmodel.safetensors.</translation>
    </message>
    <message>
        <source>Tolka opens a torch file only if it knows its hash, and {detail}. Its address is {address}.</source>
        <translation>لا يفتح Tolka ملف torch إلا إذا كان يعرف بصمته، وهذا الملف {detail}. عنوانه {address}.</translation>
    </message>
    <message>
        <source>it cannot convert a model whose encoder and decoder differ in depth</source>
        <translation>لا يمكنها تحويل نموذج يختلف فيه عمق المرمِّز عن عمق مفكك الترميز</translation>
    </message>
    <message>
        <source>it shifts M2M-100&apos;s vocabulary by one, which gives gibberish</source>
        <translation>تزيح مفردات M2M-100 بمقدار واحد، فينتج كلام بلا معنى</translation>
    </message>
    <message>
        <source>it fails to convert M2M-100</source>
        <translation>تفشل في تحويل M2M-100</translation>
    </message>
    <message>
        <source>it is not supported</source>
        <translation>غير مدعومة</translation>
    </message>
    <message>
        <source>Tolka cannot work with {library} {version}.</source>
        <translation>لا يستطيع Tolka العمل مع {library} بالإصدار {version}.</translation>
    </message>
    <message>
        <source>Free some space, or close what is using it. What was downloaded is kept.</source>
        <translation>أخلِ بعض المساحة، أو أغلق ما يستخدمها. يبقى ما نُزّل محفوظًا.</translation>
    </message>
    <message>
        <source>Tolka&apos;s folder {path} cannot be made: {reason}.</source>
        <translation>يتعذر إنشاء مجلد Tolka في {path}: {reason}.</translation>
    </message>
    <message>
        <source>Set TOLKA_HOME to a folder that you may write to.</source>
        <translation>اضبط TOLKA_HOME على مجلد لديك إذن بالكتابة فيه.</translation>
    </message>
    <message>
        <source>{path} cannot be read as a saved live session.</source>
        <translation>تتعذر قراءة {path} بوصفه جلسة مباشرة محفوظة.</translation>
    </message>
    <message>
        <source>There is no speech model called “{name}”.</source>
        <translation>لا يوجد نموذج كلام باسم «{name}».</translation>
    </message>
    <message>
        <source>There is no translation model called “{name}”.</source>
        <translation>لا يوجد نموذج ترجمة باسم «{name}».</translation>
    </message>
    <message>
        <source>There is no model called “{name}”.</source>
        <translation>لا يوجد نموذج باسم «{name}».</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Tolka has no data for reading that language.</source>
        <translation>ليس لدى Tolka بيانات لقراءة تلك اللغة.</translation>
    </message>
    <message>
        <source>Choose another session.</source>
        <translation>اختر جلسة أخرى.</translation>
    </message>
    <message>
        <source>{path} has the newer format version {version}.</source>
        <translation>الملف {path} مكتوب بإصدار أحدث من الصيغة، هو {version}.</translation>
    </message>
    <message>
        <source>Update Tolka.</source>
        <translation>حدّث Tolka.</translation>
    </message>
    <message>
        <source>{path} is as long as WAV allows.</source>
        <translation>بلغ {path} أقصى طول تسمح به صيغة WAV.</translation>
    </message>
    <message>
        <source>Start a new session.</source>
        <translation>ابدأ جلسة جديدة.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept.</source>
        <translation>لم يُحفظ صوت هذه الجلسة.</translation>
    </message>
    <message>
        <source>Next time, choose “Keep the sound” before you start.</source>
        <translation>في المرة القادمة، اختر «حفظ الصوت» قبل أن تبدأ.</translation>
    </message>
    <message>
        <source>No speech was heard, so no transcript was written.</source>
        <translation>لم يُسمع أي كلام، لذا لم يُكتب تفريغ.</translation>
    </message>
    <message>
        <source>It will be tried again when the captions end.</source>
        <translation>ستُعاد المحاولة عند انتهاء النص الفوري.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; no longer delivers sound.</source>
        <translation>لم يعد الصوت يصل من المدخل «{name}».</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped delivering sound. Waiting for it.</source>
        <translation>انقطع الصوت من المدخل «{name}». في انتظار عودته.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; is back. Anything said meanwhile is missing.</source>
        <translation>عاد المدخل «{name}». لم يُلتقط ما قيل أثناء انقطاعه.</translation>
    </message>
    <message>
        <source>The input lost a moment of sound, because the computer was too busy.</source>
        <translation>فاتت المدخلَ لحظة من الصوت لأن الحاسوب كان مشغولًا جدًا.</translation>
    </message>
    <message>
        <source>A caption was not translated. {error}</source>
        <translation>لم تُترجم إحدى عبارات النص الفوري. {error}</translation>
    </message>
    <message>
        <source>The list of glossaries is damaged. Their terms are all here, but their names are lost: edit each one to name it again.</source>
        <translation>قائمة المسارد تالفة. مصطلحاتها كلها موجودة، لكن أسماءها فُقدت: حرّر كل مسرد لتسميته مجددًا.</translation>
    </message>
    <message>
        <source>The glossary has no name.</source>
        <translation>ليس للمسرد اسم.</translation>
    </message>
    <message>
        <source>Type one, such as a client&apos;s name.</source>
        <translation>اكتب اسمًا، كاسم أحد العملاء.</translation>
    </message>
    <message>
        <source>There is a glossary named “{name}” already.</source>
        <translation>يوجد بالفعل مسرد باسم «{name}».</translation>
    </message>
    <message>
        <source>Type another name.</source>
        <translation>اكتب اسمًا آخر.</translation>
    </message>
    <message>
        <source>Tesseract cannot read {language} in scans or photos.</source>
        <translation>لا يستطيع Tesseract قراءة اللغة {language} في المستندات الممسوحة أو الصور.</translation>
    </message>
    <message>
        <source>Have the language detected, which reads it as a language with the same letters.</source>
        <translation>اختر اكتشاف اللغة، فيُقرأ النص بلغة لها الحروف نفسها.</translation>
    </message>
    <message>
        <source>The PDF has no page {number}.</source>
        <translation>ليس في ملف PDF صفحة بالرقم {number}.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>احفظه مجددًا من البرنامج الذي أنشأه.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs macOS 15, or else the Tesseract program.</source>
        <translation>تتطلب قراءة المستندات الممسوحة والصور نظام macOS 15 أو برنامج Tesseract.</translation>
    </message>
    <message>
        <source>Install it with Homebrew (brew install tesseract) or MacPorts, and try again.</source>
        <translation>ثبّته باستخدام Homebrew (بالأمر brew install tesseract) أو MacPorts، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs the tesserocr library, which is not installed.</source>
        <translation>تتطلب قراءة المستندات الممسوحة والصور مكتبة tesserocr، وهي غير مثبَّتة.</translation>
    </message>
    <message>
        <source>Install Tolka again, or install the Tesseract program.</source>
        <translation>أعد تثبيت Tolka، أو ثبّت برنامج Tesseract.</translation>
    </message>
    <message>
        <source>Tesseract failed with the data {names} in {folder}: {reason}.</source>
        <translation>فشل Tesseract مع البيانات {names} في {folder}: {reason}.</translation>
    </message>
    <message>
        <source>If memory is short, free some. Otherwise install that language data again.</source>
        <translation>إن كانت الذاكرة غير كافية فأخلِ بعضها، وإلا فأعد تثبيت بيانات تلك اللغة.</translation>
    </message>
    <message>
        <source>A cue cannot have {lines} line(s) of {columns} columns.</source>
        <translation>لا يمكن أن يكون عدد أسطر المقطع {lines} وعدد أحرف السطر {columns}.</translation>
    </message>
    <message>
        <source>Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.</source>
        <translation>اجعل عدد الأسطر من {lines[0]} إلى {lines[1]}، وعدد أحرف السطر من {columns[0]} إلى {columns[1]}.</translation>
    </message>
    <message>
        <source>A cue cannot last from {min_seconds} to {max_seconds} seconds.</source>
        <translation>لا يمكن أن تكون مدة المقطع بالثواني من {min_seconds} إلى {max_seconds}.</translation>
    </message>
    <message>
        <source>Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, and a shortest time below it.</source>
        <translation>اجعل أطول مدة بالثواني من {max_seconds[0]} إلى {max_seconds[1]}، وأقصر مدة أقل منها.</translation>
    </message>
    <message>
        <source>A cue cannot be read at {speed} characters a second.</source>
        <translation>لا يمكن قراءة المقطع إذا كان عدد الأحرف في الثانية {speed}.</translation>
    </message>
    <message>
        <source>Give a speed of {range[0]} to {range[1]}.</source>
        <translation>حدّد سرعة من {range[0]} إلى {range[1]}.</translation>
    </message>
    <message>
        <source>The speaker model failed its self-test: it gave wrong values for a known sound.</source>
        <translation>أخفق نموذج المتحدثين في اختباره الذاتي: أعطى قيمًا خاطئة لصوت معروف.</translation>
    </message>
    <message>
        <source>Run `app doctor` to check the libraries, then install the model again.</source>
        <translation>شغّل `app doctor` لفحص المكتبات البرمجية، ثم أعد تثبيت النموذج.</translation>
    </message>
    <message>
        <source>This speech model does not know the language &apos;{language}&apos;.</source>
        <translation>نموذج الكلام هذا لا يعرف اللغة «{language}».</translation>
    </message>
    <message>
        <source>It knows: {languages}.</source>
        <translation>اللغات التي يعرفها: {languages}.</translation>
    </message>
    <message>
        <source>This speech model was not trained to translate.</source>
        <translation>لم يُدرَّب نموذج الكلام هذا على الترجمة.</translation>
    </message>
    <message>
        <source>Some speech seems to be in another language, and is flagged. To have it transcribed, install whisper-small and transcribe the recording again.</source>
        <translation>يبدو أن بعض الكلام بلغة أخرى، وقد وُضعت عليه علامة. لتفريغه، ثبّت whisper-small ثم أعد تفريغ التسجيل.</translation>
    </message>
    <message>
        <source>The speech model failed its self-test: it heard “{heard}” in the sample recording.</source>
        <translation>أخفق نموذج الكلام في اختباره الذاتي: سمع «{heard}» في تسجيل العيّنة.</translation>
    </message>
    <message>
        <source>{path} was written by a newer version of Tolka.</source>
        <translation>كُتب {path} بإصدار أحدث من Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or give this version a folder of its own with TOLKA_HOME.</source>
        <translation>حدّث Tolka، أو خصّص لهذا الإصدار مجلدًا مستقلًا باستخدام TOLKA_HOME.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}.</source>
        <translation>تتعذر كتابة {path}: {reason}.</translation>
    </message>
    <message>
        <source>Parts of a stored record cannot be read, and are left out: {parts}. The whole record is kept as {path}.</source>
        <translation>تتعذر قراءة أجزاء من أحد العناصر المحفوظة، لذا استُبعدت: {parts}. وقد احتُفظ بالعنصر كاملًا باسم {path}.</translation>
    </message>
    <message>
        <source>The language detector cannot be unpacked: {reason}.</source>
        <translation>يتعذر فك ضغط أداة اكتشاف اللغة: {reason}.</translation>
    </message>
    <message>
        <source>Free some space on the disk that holds temporary files.</source>
        <translation>أخلِ بعض المساحة على القرص الذي فيه الملفات المؤقتة.</translation>
    </message>
    <message>
        <source>Models of the family “{family}” do not translate.</source>
        <translation>نماذج العائلة «{family}» لا تترجم.</translation>
    </message>
    <message>
        <source>This model cannot translate into {target}.</source>
        <translation>لا يستطيع هذا النموذج الترجمة إلى {target}.</translation>
    </message>
    <message>
        <source>It translates into {targets}. {other_models}</source>
        <translation>وهو يترجم إلى {targets}. {other_models}</translation>
    </message>
    <message>
        <source>This model cannot translate from {source}.</source>
        <translation>لا يستطيع هذا النموذج الترجمة من {source}.</translation>
    </message>
    <message>
        <source>It translates from {sources}. {other_models}</source>
        <translation>وهو يترجم من {sources}. {other_models}</translation>
    </message>
    <message>
        <source>{name} ({code})</source>
        <translation>{name} ({code})</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX, with terms in one column and translations in the next.</source>
        <translation>احفظه بصيغة CSV أو XLSX، مع وضع المصطلحات في عمود والترجمات في العمود التالي.</translation>
    </message>
    <message>
        <source>The glossary {name} is not UTF-8 and was read as {encoding}. If its letters come out wrong, save it as XLSX or as CSV in UTF-8.</source>
        <translation>المسرد {name} ليس بترميز UTF-8، وقد قُرئ بترميز {encoding}. إن ظهرت حروفه خاطئة فاحفظه بصيغة XLSX، أو بصيغة CSV بترميز UTF-8.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be read: {reason}.</source>
        <translation>تتعذر قراءة المسرد {path}: {reason}.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be used. {cause}</source>
        <translation>يتعذر استخدام المسرد {path}. {cause}</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>Line {line_num} cannot be read: {error}.</source>
        <translation>تتعذر قراءة السطر {line_num}: {error}.</translation>
    </message>
    <message>
        <source>A quotation mark before line {number} is not closed.</source>
        <translation>توجد علامة اقتباس غير مغلقة قبل السطر {number}.</translation>
    </message>
    <message>
        <source>its sheets cannot be read</source>
        <translation>تتعذر قراءة أوراقه</translation>
    </message>
    <message>
        <source>Row {number} has a translation but no term.</source>
        <translation>في الصف {number} ترجمة بلا مصطلح.</translation>
    </message>
    <message>
        <source>Add the term.</source>
        <translation>أضف المصطلح.</translation>
    </message>
    <message>
        <source>Row {number} translates “{text}” as “{wording}”, but an earlier row has “{earlier}”.</source>
        <translation>ترجمة «{text}» في الصف {number} هي «{wording}»، لكنها في صف سابق «{earlier}».</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>أزل أحد الصفين.</translation>
    </message>
    <message>
        <source>A glossary cannot be written as {suffix}.</source>
        <translation>لا يمكن كتابة المسرد بصيغة {suffix}.</translation>
    </message>
    <message>
        <source>End its name with .xlsx or .csv.</source>
        <translation>اجعل اسمه ينتهي بالامتداد .xlsx أو .csv.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be written: {reason}.</source>
        <translation>تتعذر كتابة المسرد {path}: {reason}.</translation>
    </message>
    <message>
        <source>Check that the folder can be written to and has room.</source>
        <translation>تأكد من إمكان الكتابة في المجلد ومن وجود مساحة فيه.</translation>
    </message>
    <message>
        <source>The translation memory has nothing in {language}.</source>
        <translation>ليس في ذاكرة الترجمة شيء باللغة {language}.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used. {cause}</source>
        <translation>يتعذر استخدام ذاكرة الترجمة {path}. {cause}</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be read: {reason}.</source>
        <translation>تتعذر قراءة ذاكرة الترجمة {path}: {reason}.</translation>
    </message>
    <message>
        <source>Update Tolka, or switch the translation memory off in Settings.</source>
        <translation>حدّث Tolka، أو أوقف ذاكرة الترجمة من الإعدادات.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used: {reason}.</source>
        <translation>يتعذر استخدام ذاكرة الترجمة {path}: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room. If the file is damaged, put a copy in its place, or clear the memory or switch it off in Settings.</source>
        <translation>تأكد من وجود مساحة على القرص. إن كان الملف تالفًا فضع نسخة منه مكانه، أو امسح الذاكرة أو أوقفها من الإعدادات.</translation>
    </message>
    <message>
        <source>Export it again as TMX from the program that made it.</source>
        <translation>صدّره مجددًا بصيغة TMX من البرنامج الذي أنشأه.</translation>
    </message>
    <message>
        <source>Texts in languages that Tolka does not know are left out: {tags}.</source>
        <translation>استُبعدت النصوص المكتوبة بلغات لا يعرفها Tolka، وهي: {tags}.</translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>عدد العناصر المستبعدة لعدم وجود نص فيها بلغتين: {count}.</numerusform>
            <numerusform>استُبعد عنصر واحد ليس فيه نص بلغتين.</numerusform>
            <numerusform>استُبعد عنصران ليس فيهما نص بلغتين.</numerusform>
            <numerusform>استُبعدت {count} عناصر ليس فيها نص بلغتين.</numerusform>
            <numerusform>استُبعد {count} عنصرًا ليس فيها نص بلغتين.</numerusform>
            <numerusform>استُبعد {count} عنصر ليس فيها نص بلغتين.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is damaged, or is no TMX file ({reason}).</source>
        <translation>الملف تالف، أو ليس بصيغة TMX ({reason}).</translation>
    </message>
    <message>
        <source>It is XML, but not TMX.</source>
        <translation>الملف بصيغة XML، لكنه ليس TMX.</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be loaded ({error}).</source>
        <translation>يتعذر تحميل النموذج الموجود في {folder} ({error}).</translation>
    </message>
    <message>
        <source>it stopped with an error ({error})</source>
        <translation>توقف بسبب خطأ ({error})</translation>
    </message>
    <message>
        <source>for “{text}” it gave “{answer}”, where “{expected}” was expected</source>
        <translation>أعطى «{answer}» مقابل «{text}»، وكان المتوقع «{expected}»</translation>
    </message>
    <message>
        <source>its summary has little to do with the text</source>
        <translation>ملخصه ضعيف الصلة بالنص</translation>
    </message>
    <message>
        <source>The model failed its self-test: {detail}.</source>
        <translation>أخفق النموذج في اختباره الذاتي: {detail}.</translation>
    </message>
    <message>
        <source>The sentence&apos;s formatting cannot be kept with its fixed parts in this order.</source>
        <translation>لا يمكن الحفاظ على تنسيق الجملة إذا كانت أجزاؤها الثابتة بهذا الترتيب.</translation>
    </message>
    <message>
        <source>Put code and placeholders back in the order they had.</source>
        <translation>أعد الشيفرة والعناصر النائبة إلى ترتيبها السابق.</translation>
    </message>
    <message>
        <source>The correction lacks “{wording}”, which must stay as it is.</source>
        <translation>ينقص التصحيحَ الجزء «{wording}» الذي يجب أن يبقى كما هو.</translation>
    </message>
    <message>
        <source>Put it back into the sentence.</source>
        <translation>أعده إلى الجملة.</translation>
    </message>
    <message>
        <source>Text that is already in {target} is left as it is.</source>
        <translation>يُترك النص المكتوب أصلًا باللغة {target} كما هو.</translation>
    </message>
    <message>
        <source>Transcripts have no format “{name}”.</source>
        <translation>لا توجد صيغة تفريغ باسم «{name}».</translation>
    </message>
    <message>
        <source>Choose from {formats}.</source>
        <translation>اختر من {formats}.</translation>
    </message>
    <message>
        <source>Use a JSON transcript as Tolka wrote it, or transcribe the recording again.</source>
        <translation>استخدم تفريغًا بصيغة JSON كما كتبه Tolka، أو أعد تفريغ التسجيل.</translation>
    </message>
    <message>
        <source>The transcript is not valid JSON ({error}).</source>
        <translation>التفريغ ليس ملف JSON صالحًا ({error}).</translation>
    </message>
    <message>
        <source>The JSON file is not a transcript: it has no version.</source>
        <translation>ملف JSON ليس تفريغًا: ليس فيه رقم إصدار.</translation>
    </message>
    <message>
        <source>The transcript has the newer format version {version}.</source>
        <translation>التفريغ مكتوب بإصدار أحدث من الصيغة، هو {version}.</translation>
    </message>
    <message>
        <source>The transcript is damaged: {error}.</source>
        <translation>التفريغ تالف: {error}.</translation>
    </message>
    <message>
        <source>A segment of the transcript is damaged: {error}.</source>
        <translation>أحد أجزاء التفريغ تالف: {error}.</translation>
    </message>
    <message>
        <source>Segment {number} of the transcript runs from {start} to {end}.</source>
        <translation>يمتد الجزء {number} من التفريغ من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>Give it a start of 0 or more and an end after that, in seconds.</source>
        <translation>اجعل بدايته 0 أو أكثر ونهايته بعدها، بالثواني.</translation>
    </message>
    <message>
        <source>An entry needs both a sentence and its translation.</source>
        <translation>يجب أن يتضمن العنصر جملة وترجمتها معًا.</translation>
    </message>
    <message>
        <source>To remove it, use “Delete”.</source>
        <translation>لإزالته، استخدم «حذف».</translation>
    </message>
    <message>
        <source>The picture of {name} cannot be shown.</source>
        <translation>يتعذر عرض صورة {name}.</translation>
    </message>
    <message>
        <source>Check that it plays in a media player, or export it again as H.264.</source>
        <translation>تأكد من أنه يعمل في مشغّل وسائط، أو صدّره مجددًا بترميز H.264.</translation>
    </message>
    <message>
        <source>Export the video as MP4 and embed the subtitles in that, or deliver them as files.</source>
        <translation>صدّر الفيديو بصيغة MP4 وضمّن الترجمة المرئية فيه، أو سلّمها في ملفات منفصلة.</translation>
    </message>
    <message>
        <source>{name} cannot be copied as it is: {reason}.</source>
        <translation>يتعذر نسخ {name} كما هو: {reason}.</translation>
    </message>
    <message>
        <source>its tracks change on the way</source>
        <translation>تتغير مساراته بين بدايته ونهايته</translation>
    </message>
    <message>
        <source>The copy may be shown too narrow or too wide. Check it in a player.</source>
        <translation>قد تظهر النسخة أضيق أو أعرض من اللازم. تحقق منها في مشغّل وسائط.</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>ترميز غير معروف</translation>
    </message>
    <message>
        <source>{name} has a track in {codec}, which a subtitled copy cannot hold.</source>
        <translation>في {name} مسار لا يمكن أن تتضمنه نسخة بترجمة مرئية ({codec}).</translation>
    </message>
    <message>
        <source>The speaker model in {folder} cannot be read.</source>
        <translation>تتعذر قراءة نموذج المتحدثين الموجود في {folder}.</translation>
    </message>
    <message>
        <source>The catalogue {path} cannot be used: {detail}.</source>
        <translation>يتعذر استخدام دليل النماذج {path}: {detail}.</translation>
    </message>
    <message>
        <source>Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.</source>
        <translation>صحّحه (الصيغة موضحة في docs/models.md)، أو ألغِ ضبط TOLKA_CATALOG.</translation>
    </message>
    <message>
        <source>{name} is only a Git LFS pointer.</source>
        <translation>الملف {name} مجرد مؤشر Git LFS.</translation>
    </message>
    <message>
        <source>Run `git lfs pull` in its folder.</source>
        <translation>شغّل `git lfs pull` في مجلده.</translation>
    </message>
    <message>
        <source>{name} cannot be read ({error}).</source>
        <translation>تتعذر قراءة {name} ({error}).</translation>
    </message>
    <message>
        <source>If memory or disk space is short, free some and try again: the download is kept.</source>
        <translation>إن كانت الذاكرة أو مساحة القرص غير كافية فأخلِ بعضها وحاول مجددًا: يبقى ما نُزّل محفوظًا.</translation>
    </message>
    <message>
        <source>The activation function “{activation}” is not supported.</source>
        <translation>دالة التنشيط «{activation}» غير مدعومة.</translation>
    </message>
    <message>
        <source>The ids in {file_name} do not run from 0 without gaps.</source>
        <translation>المعرّفات في {file_name} لا تتسلسل من 0 بلا فجوات.</translation>
    </message>
    <message>
        <source>The encoder and decoder differ in their number of heads.</source>
        <translation>يختلف المرمِّز عن مفكك الترميز في عدد الرؤوس.</translation>
    </message>
    <message>
        <source>vocab.json and the {languages} languages make {tokens} tokens, but the model has {size}.</source>
        <translation>مجموع الرموز من vocab.json ومن اللغات (وعددها {languages}) هو {tokens}، لكن عددها في النموذج {size}.</translation>
    </message>
    <message>
        <source>There is no file or folder {source}.</source>
        <translation>لا يوجد ملف أو مجلد باسم {source}.</translation>
    </message>
    <message>
        <source>{file} is the file of {name}.</source>
        <translation>الملف {file} هو ملف {name}.</translation>
    </message>
    <message>
        <source>Language data is found by its name.</source>
        <translation>يُعثر على بيانات اللغة باسمها.</translation>
    </message>
    <message>
        <source>{filename} cannot be read: {reason}.</source>
        <translation>تتعذر قراءة {filename}: {reason}.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>تحقق من أذوناته.</translation>
    </message>
    <message>
        <source>Merge it into its base model (PEFT&apos;s merge_and_unload), save that, and import it.</source>
        <translation>ادمجه في نموذجه الأساسي (باستخدام merge_and_unload من PEFT)، ثم احفظ الناتج واستورده.</translation>
    </message>
    <message>
        <source>Give the folder that holds config.json and model.safetensors.</source>
        <translation>حدّد المجلد الذي فيه config.json وmodel.safetensors.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a model&apos;s name.</source>
        <translation>لا يصلح «{name}» اسمًا لنموذج.</translation>
    </message>
    <message>
        <source>If you trust it, load it with transformers, call save_pretrained, and import that folder.</source>
        <translation>إن كنت تثق به فحمّله باستخدام transformers، واستدعِ save_pretrained، ثم استورد المجلد الناتج.</translation>
    </message>
    <message>
        <source>vocab.json and merges.txt do not agree ({error}).</source>
        <translation>الملفان vocab.json وmerges.txt غير متوافقين ({error}).</translation>
    </message>
    <message>
        <source>The model {name} was made by a newer version of Tolka.</source>
        <translation>أُنشئ النموذج {name} بإصدار أحدث من Tolka.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}، {second}</translation>
    </message>
    <message>
        <source>The captions are not being saved. {error}</source>
        <translation>لا يجري حفظ النص الفوري. {error}</translation>
    </message>
    <message>
        <source>The rest of the sound is not kept. {error}</source>
        <translation>لن تُحفظ بقية الصوت. {error}</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8 text</source>
        <translation>ليس محفوظًا كنص بترميز UTF-8</translation>
    </message>
    <message>
        <source>it is not TOML ({error})</source>
        <translation>ليس بصيغة TOML ({error})</translation>
    </message>
    <message>
        <source>it lacks the line `version = {number}`</source>
        <translation>ينقصه السطر `version = {number}`</translation>
    </message>
    <message>
        <source>it has no [models.NAME] table</source>
        <translation>ليس فيه جدول [models.NAME]</translation>
    </message>
    <message>
        <source>{name} has no {error}</source>
        <translation>لا يحتوي {name} على {error}</translation>
    </message>
    <message>
        <source>in {name}, {error}</source>
        <translation>في {name}، {error}</translation>
    </message>
    <message>
        <source>Check that all of its files are there, and that it is the kind it was given as.</source>
        <translation>تأكد من وجود جميع ملفاته، ومن أنه من النوع الذي حُدّد له.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} cannot be read.</source>
        <translation>تتعذر قراءة ملف النموذج {name}.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} is not a JSON object.</source>
        <translation>ملف النموذج {name} ليس كائن JSON.</translation>
    </message>
    <message>
        <source>The model&apos;s weights do not fit its description.</source>
        <translation>أوزان النموذج لا تطابق وصفه.</translation>
    </message>
    <message>
        <source>The model has no {name}.</source>
        <translation>لا يحتوي النموذج على {name}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives no usable {key}.</source>
        <translation>لا يحدد ملف النموذج config.json قيمة صالحة للمفتاح {key}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no {error}.</source>
        <translation>لا يحتوي ملف النموذج config.json على {error}.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json is not BART&apos;s.</source>
        <translation>ملف النموذج tokenizer.json ليس ملف BART.</translation>
    </message>
    <message>
        <source>Preparing the model stopped unexpectedly.</source>
        <translation>توقف تجهيز النموذج فجأة.</translation>
    </message>
    <message>
        <source>The model&apos;s {key} is not in its vocabulary.</source>
        <translation>الرمز {key} الخاص بالنموذج ليس ضمن مفرداته.</translation>
    </message>
    <message>
        <source>The model&apos;s spiece.model cannot be read.</source>
        <translation>تتعذر قراءة ملف النموذج spiece.model.</translation>
    </message>
    <message>
        <source>{address}: {reason}.</source>
        <translation>العنوان {address}: {reason}.</translation>
    </message>
    <message>
        <source>It was reached from {address}.</source>
        <translation>جرى الوصول إليه من {address}.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.</source>
        <translation>يحدد HF_ENDPOINT خادمًا آخر، ويحدد HTTPS_PROXY خادمًا وكيلًا.</translation>
    </message>
    <message>
        <source>The file can also be downloaded in a browser, and then imported.</source>
        <translation>يمكن أيضًا تنزيل الملف في متصفح ثم استيراده.</translation>
    </message>
    <message>
        <source>{host} could not be reached for the download.</source>
        <translation>تعذر الوصول إلى {host} للتنزيل.</translation>
    </message>
    <message>
        <source>Check the internet connection and any firewall, and try again.</source>
        <translation>تحقق من الاتصال بالإنترنت ومن جدار الحماية إن وُجد، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in. Otherwise try again later: the download continues where it stopped.</source>
        <translation>إن كانت لهذه الشبكة صفحة تسجيل دخول فسجّل الدخول، وإلا فحاول لاحقًا: سيُستأنف التنزيل من حيث توقف.</translation>
    </message>
    <message>
        <source>The download from {host} keeps failing.</source>
        <translation>يفشل التنزيل من {host} مرارًا.</translation>
    </message>
    <message>
        <source>The download from {host} arrived damaged twice.</source>
        <translation>وصل التنزيل من {host} تالفًا مرتين.</translation>
    </message>
    <message>
        <source>A virus scanner or this network may be altering it. Try another network.</source>
        <translation>ربما يغيّره برنامج مكافحة فيروسات أو هذه الشبكة. جرّب شبكة أخرى.</translation>
    </message>
    <message>
        <source>it has the wrong hash, and was discarded</source>
        <translation>بصمته خاطئة، وقد حُذف</translation>
    </message>
    <message>
        <source>{host} did not say which files {repository} has.</source>
        <translation>لم يذكر {host} الملفات الموجودة في {repository}.</translation>
    </message>
    <message>
        <source>Download the model in a browser, and import its folder.</source>
        <translation>نزّل النموذج في متصفح، ثم استورد مجلده.</translation>
    </message>
    <message>
        <source>the answer has another form than Hugging Face&apos;s</source>
        <translation>يختلف شكل الرد عن ردود Hugging Face</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>انقطع الاتصال قبل الأوان</translation>
    </message>
    <message>
        <source>the answer was HTTP {status}</source>
        <translation>كان رمز HTTP في الرد {status}</translation>
    </message>
    <message>
        <source>a web page came instead, perhaps a proxy&apos;s or a network&apos;s sign-in</source>
        <translation>وصلت صفحة ويب بدلًا منه، ولعلها صفحة تسجيل دخول لخادم وكيل أو لشبكة</translation>
    </message>
    <message>
        <source>{host} refused the download.</source>
        <translation>رفض {host} التنزيل.</translation>
    </message>
    <message>
        <source>Choose another model, or try again another day.</source>
        <translation>اختر نموذجًا آخر، أو حاول في يوم آخر.</translation>
    </message>
    <message>
        <source>A firewall may be blocking it. Try another network, or ask whoever runs this one to allow {host}.</source>
        <translation>ربما يحظره جدار حماية. جرّب شبكة أخرى، أو اطلب من مسؤول هذه الشبكة السماح بالوصول إلى {host}.</translation>
    </message>
    <message>
        <source>the wrong part of the file came</source>
        <translation>وصل جزء خاطئ من الملف</translation>
    </message>
    <message>
        <source>it has {length} bytes there, not {size}</source>
        <translation>حجمه هناك {length} بايت، لا {size}</translation>
    </message>
    <message>
        <source>The certificate of {host} is not trusted.</source>
        <translation>شهادة {host} غير موثوق بها.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date. On a company&apos;s network, ask whoever runs it to add its certificate to this computer.</source>
        <translation>تحقق من التاريخ في هذا الحاسوب. وإن كنت على شبكة شركة فاطلب من مسؤولها إضافة شهادتها إلى هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Models that Tolka has saved keep their names and kinds.</source>
        <translation>تحتفظ النماذج التي حفظها Tolka بأسمائها وأنواعها.</translation>
    </message>
    <message>
        <source>Give a file of models that Tolka has saved, a model&apos;s folder, or its name on Hugging Face, such as openai/whisper-medium.</source>
        <translation>حدّد ملف نماذج حفظه Tolka، أو مجلد نموذج، أو اسمه على Hugging Face، مثل openai/whisper-medium.</translation>
    </message>
    <message>
        <source>This is a LoRA adapter, not a whole model.</source>
        <translation>هذا مهايئ LoRA وليس نموذجًا كاملًا.</translation>
    </message>
    <message>
        <source>The model has no config.json.</source>
        <translation>لا يحتوي النموذج على config.json.</translation>
    </message>
    <message>
        <source>{name} is the name of a different model that Tolka offers.</source>
        <translation>الاسم {name} يخص نموذجًا آخر يوفره Tolka.</translation>
    </message>
    <message>
        <source>The model&apos;s model_type is “{model_type}”, which Tolka cannot run.</source>
        <translation>قيمة model_type في النموذج هي «{model_type}»، ولا يستطيع Tolka تشغيل هذا النوع.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no model_type.</source>
        <translation>لا يحتوي ملف النموذج config.json على model_type.</translation>
    </message>
    <message>
        <source>Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, as transformers saves it.</source>
        <translation>استورد نموذج Whisper أو Parakeet أو M2M-100 أو SMALL-100 أو T5 أو BART، كما تحفظه transformers.</translation>
    </message>
    <message>
        <source>The model is not {named}: its model_type is {model_type}.</source>
        <translation>النموذج ليس {named}: قيمة model_type فيه هي {model_type}.</translation>
    </message>
    <message>
        <source>Its files do not say whether it is a SMALL-100 or an M2M-100 model, and the wrong choice gives gibberish.</source>
        <translation>لا تبيّن ملفاته أهو نموذج SMALL-100 أم M2M-100، والاختيار الخاطئ ينتج كلامًا بلا معنى.</translation>
    </message>
    <message>
        <source>The model lacks these files: {missing}.</source>
        <translation>تنقص النموذجَ هذه الملفات: {missing}.</translation>
    </message>
    <message>
        <source>Put the model in a folder, add the tokenizer files of the model it was fine-tuned from, and import that folder.</source>
        <translation>ضع النموذج في مجلد، وأضف ملفات مقسّم النص (tokenizer) من النموذج الذي بُني عليه، ثم استورد ذلك المجلد.</translation>
    </message>
    <message>
        <source>The model has {present} of its {total} weight files.</source>
        <translation>الموجود من ملفات أوزان النموذج {present} من أصل {total}.</translation>
    </message>
    <message>
        <source>Download the rest, and remove any left from another model.</source>
        <translation>نزّل البقية، وأزل أي ملفات متبقية من نموذج آخر.</translation>
    </message>
    <message>
        <source>The model has no model.safetensors. Tolka does not open pytorch_model.bin or other pickled weights, because they can run code.</source>
        <translation>لا يحتوي النموذج على model.safetensors. ولا يفتح Tolka الملف pytorch_model.bin ولا غيره من الأوزان المحفوظة بصيغة pickle، لأنها قد تشغّل شيفرة برمجية.</translation>
    </message>
    <message>
        <source>The model {name} needs {needed} of free space, and the disk that holds {folder} has {free}.</source>
        <translation>يحتاج النموذج {name} إلى مساحة خالية قدرها {needed}، والمتاح على القرص الذي فيه {folder} هو {free}.</translation>
    </message>
    <message>
        <source>Free some space, or choose a smaller model.</source>
        <translation>أخلِ بعض المساحة، أو اختر نموذجًا أصغر.</translation>
    </message>
    <message>
        <source>TOLKA_HOME names another folder for the models.</source>
        <translation>يحدد TOLKA_HOME مجلدًا آخر للنماذج.</translation>
    </message>
    <message>
        <source>Choose a folder that exists and has room.</source>
        <translation>اختر مجلدًا موجودًا وفيه مساحة.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>تتعذر قراءة {path}: {reason}.</translation>
    </message>
    <message>
        <source>it has {size} bytes, not {pinned}</source>
        <translation>حجمه {size} بايت، لا {pinned}</translation>
    </message>
    <message>
        <source>its hash differs</source>
        <translation>بصمته مختلفة</translation>
    </message>
    <message>
        <source>Run: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</source>
        <translation>شغّل: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</translation>
    </message>
    <message>
        <source>{libraries}: {effect}.</source>
        <translation>المكتبة {libraries}: {effect}.</translation>
    </message>
    <message>
        <source>The model {name} cannot be written to {root}: {reason}.</source>
        <translation>تتعذر كتابة النموذج {name} في {root}: {reason}.</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} changed or went missing.</source>
        <translation>النموذج {name} تالف، فقد تغيّر أو فُقد ما يلي: {files}.</translation>
    </message>
    <message>
        <source>A model called {name} is already installed.</source>
        <translation>يوجد نموذج مثبَّت بالفعل باسم {name}.</translation>
    </message>
    <message>
        <source>The model in {folder} was installed by a newer Tolka.</source>
        <translation>ثُبّت النموذج الموجود في {folder} بإصدار أحدث من Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model and install it again.</source>
        <translation>حدّث Tolka، أو أزل النموذج ثم أعد تثبيته.</translation>
    </message>
    <message>
        <source>The speech model in {folder} is damaged.</source>
        <translation>نموذج الكلام الموجود في {folder} تالف.</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Live session</source>
        <translation>جلسة مباشرة</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>تتعذر قراءته</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>فيه تصحيحات</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>Past work</source>
        <translation>الأعمال السابقة</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>فيه تصحيحات</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Video with subtitles…</source>
        <translation>فيديو بترجمة مرئية…</translation>
    </message>
    <message>
        <source>Word document…</source>
        <translation>مستند Word…</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>التفريغ</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>الأصل</translation>
    </message>
    <message>
        <source>{choice}…</source>
        <translation>{choice}…</translation>
    </message>
    <message>
        <source>Transcript with {language}</source>
        <translation>التفريغ مع {language}</translation>
    </message>
    <message>
        <source>Original with {language}</source>
        <translation>الأصل مع {language}</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>مستند Word (*.docx)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>نص عادي (*.txt)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>ترجمة مرئية بصيغة SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>ترجمة مرئية بصيغة WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>ملف JSON بتوقيتات الكلمات (*.json)</translation>
    </message>
    <message>
        <source>Who spoke when (*.rttm)</source>
        <translation>من تحدث ومتى (*.rttm)</translation>
    </message>
    <message>
        <source>SubStation Alpha subtitles (*.{suffix})</source>
        <translation>ترجمة مرئية بصيغة SubStation Alpha (*.{suffix})</translation>
    </message>
    <message>
        <source>Video (*.{suffix})</source>
        <translation>فيديو (*.{suffix})</translation>
    </message>
</context>
<context>
    <name>FileQueue</name>
    <message>
        <source>Waiting for your answer about the download</source>
        <translation>في انتظار ردك بشأن التنزيل</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>جارٍ الإيقاف…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>أُلغي</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>في الانتظار</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>مكتمل سابقًا</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>اكتمل</translation>
    </message>
    <message>
        <source>Places to check in Review: {count}</source>
        <translation>مواضع للتدقيق في المراجعة: {count}</translation>
    </message>
    <message>
        <source>Ready for Review</source>
        <translation>جاهز للمراجعة</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Add folder…</source>
        <translation>إضافة مجلد…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>إضافة ملفات…</translation>
    </message>
    <message>
        <source>Drop recordings or documents here</source>
        <translation>أفلِت التسجيلات أو المستندات هنا</translation>
    </message>
    <message>
        <source>Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, e-book, web and subtitle files are translated. Scans and photos are read.</source>
        <translation>يتحول الصوت والفيديو إلى نص وترجمة مرئية. وتُترجم ملفات Word وPowerPoint وExcel وPDF والكتب الإلكترونية وصفحات الويب وملفات الترجمة المرئية. وتُقرأ المستندات الممسوحة ضوئيًا والصور.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>اختيار ملفات…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>تجربة عيّنة</translation>
    </message>
    <message>
        <source>Add recordings or documents</source>
        <translation>إضافة تسجيلات أو مستندات</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>إضافة مجلد</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>مراقبة مجلد</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>تجري مراقبة {folder}</translation>
    </message>
    <message>
        <source>Each new file is added as soon as it has been saved completely.</source>
        <translation>يُضاف كل ملف جديد فور اكتمال حفظه.</translation>
    </message>
    <message>
        <source>Details for {name}</source>
        <translation>تفاصيل {name}</translation>
    </message>
    <message>
        <source>{name} has corrections. Start over?</source>
        <translation>في {name} تصحيحات. هل تريد البدء من جديد؟</translation>
    </message>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>لا تصحيحات في هذه الملفات. هل تريد البدء من جديد؟</numerusform>
            <numerusform>في أحد هذه الملفات تصحيحات. هل تريد البدء من جديد؟</numerusform>
            <numerusform>في اثنين من هذه الملفات تصحيحات. هل تريد البدء من جديد؟</numerusform>
            <numerusform>في %n من هذه الملفات تصحيحات. هل تريد البدء من جديد؟</numerusform>
            <numerusform>في %n من هذه الملفات تصحيحات. هل تريد البدء من جديد؟</numerusform>
            <numerusform>في %n من هذه الملفات تصحيحات. هل تريد البدء من جديد؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>إيقاف المراقبة</translation>
    </message>
    <message>
        <source>The new text and files will not have them. The corrected text is kept as an earlier version, which you can restore in the Library.</source>
        <translation>لن تظهر التصحيحات في النص والملفات الجديدة. يُحفظ النص المصحَّح في إصدار سابق يمكنك استعادته من المكتبة.</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>إبقاء نصي</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>The list of files is damaged.</source>
        <translation>قائمة الملفات تالفة.</translation>
    </message>
    <message>
        <source>There is nothing to do in that folder.</source>
        <translation>ليس في ذلك المجلد ما يمكن العمل عليه.</translation>
    </message>
    <message>
        <source>It holds no recording or document of a kind that Tolka reads.</source>
        <translation>ليس فيه تسجيل أو مستند من نوع يقرؤه Tolka.</translation>
    </message>
    <message>
        <source>{path} could not be opened.</source>
        <translation>تعذر فتح {path}.</translation>
    </message>
    <message>
        <source>It may have been moved, or no program is set to open this kind of file.</source>
        <translation>ربما نُقل، أو لم يُعيَّن برنامج لفتح هذا النوع من الملفات.</translation>
    </message>
    <message>
        <source>The sample cannot be copied to {path}.</source>
        <translation>يتعذر نسخ العيّنة إلى {path}.</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>تأكد من وجود مساحة على القرص.</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>التطابق السابق</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>التطابق التالي</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>بحث واستبدال</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>النص البديل</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>استبدال الكل</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>كلمات كاملة</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>مطابقة حالة الأحرف</translation>
    </message>
    <message>
        <source>Where to replace</source>
        <translation>مكان الاستبدال</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>كلاهما</translation>
    </message>
    <message>
        <source>{place} of {total}</source>
        <translation>{place} من {total}</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>النتائج: {count}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>لا نتائج</translation>
    </message>
</context>
<context>
    <name>FrameRateDialog</name>
    <message>
        <source>This video has {rate:.5g} frames a second.</source>
        <translation>عدد الإطارات في الثانية لهذا الفيديو: {rate:.5g}.</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>المعدل الأصلي</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>الإطارات في الثانية</translation>
    </message>
    <message>
        <source>To play at</source>
        <translation>معدل التشغيل</translation>
    </message>
</context>
<context>
    <name>Glossaries</name>
    <message>
        <source>My glossary</source>
        <translation>مسردي</translation>
    </message>
    <message>
        <source>Unnamed glossary {key}</source>
        <translation>مسرد بلا اسم {key}</translation>
    </message>
</context>
<context>
    <name>GlossaryChoice</name>
    <message>
        <source>Glossary</source>
        <translation>المسرد</translation>
    </message>
    <message>
        <source>Your own names and terms, and how to translate them. Glossaries are made in Settings, and also apply to typed text and live captions.</source>
        <translation>أسماؤك ومصطلحاتك الخاصة وطريقة ترجمتها. تُنشأ المسارد في الإعدادات، وتُطبَّق أيضًا على النص الذي تكتبه وعلى النص الفوري.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا مسرد</translation>
    </message>
</context>
<context>
    <name>GlossaryEditor</name>
    <message>
        <source>Glossary</source>
        <translation>المسرد</translation>
    </message>
    <message>
        <source>New glossary</source>
        <translation>مسرد جديد</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>المصطلح</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>الترجمة</translation>
    </message>
    <message>
        <source>Only into (language)</source>
        <translation>فقط إلى (اللغة)</translation>
    </message>
    <message>
        <source>A term with no translation is kept as it is, such as a surname. Transcription also expects these spellings.</source>
        <translation>المصطلح الذي لا ترجمة له يبقى كما هو، كاسم العائلة. وتُراعى طريقة كتابة هذه المصطلحات في التفريغ أيضًا.</translation>
    </message>
    <message>
        <source>Remove term</source>
        <translation>إزالة المصطلح</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Glossary terms</source>
        <translation>مصطلحات المسرد</translation>
    </message>
    <message>
        <source>Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>المسارد (*.csv *.tsv *.txt *.xlsx);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>استيراد مسرد</translation>
    </message>
    <message>
        <source>Term ({language})</source>
        <translation>المصطلح ({language})</translation>
    </message>
</context>
<context>
    <name>GlossaryList</name>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>Your glossaries</source>
        <translation>مساردك</translation>
    </message>
    <message>
        <source>Names to keep, and terms to translate your way. Choose one on the Files page.</source>
        <translation>أسماء تبقى كما هي، ومصطلحات تُترجم بطريقتك. اختر مسردًا في صفحة الملفات.</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>جديد…</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>تتعذر قراءة ملفه</translation>
    </message>
    <message>
        <source>Terms: {count}</source>
        <translation>المصطلحات: {count}</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>تحرير…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Change its terms or its name</source>
        <translation>تغيير مصطلحاته أو اسمه</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>مصنف Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>ملف CSV (*.csv)</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>إظهار في المجلد</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>تم التصدير.</translation>
    </message>
    <message>
        <source>Delete the glossary “{name}”?</source>
        <translation>هل تريد حذف المسرد «{name}»؟</translation>
    </message>
    <message>
        <source>Its terms cannot be brought back, unless you export them first. Files that are waiting with it are done without a glossary.</source>
        <translation>لا يمكن استعادة مصطلحاته ما لم تصدّرها أولًا. والملفات المنتظرة التي تستخدمه ستُعالج بلا مسرد.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Show folder</source>
        <translation>إظهار المجلد</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>مسح…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>المحفوظات</translation>
    </message>
    <message>
        <source>The library, the file list, unfinished work, the log: {size}. Corrected work stays until you delete it.</source>
        <translation>المكتبة وقائمة الملفات والأعمال غير المكتملة والسجل: {size}. تبقى الأعمال المصحَّحة إلى أن تحذفها.</translation>
    </message>
    <message>
        <source>The library is emptied, with its live sessions and any corrections made in Review. Your files, results, models, glossaries, translation memory and settings stay.</source>
        <translation>ستُمحى محتويات المكتبة، بما فيها الجلسات المباشرة وأي تصحيحات أُجريت في المراجعة. وستبقى ملفاتك والنتائج والنماذج والمسارد وذاكرة الترجمة والإعدادات.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>هل تريد مسح المحفوظات؟</translation>
    </message>
    <message>
        <source>These have corrections, which cannot be brought back: {names}.</source>
        <translation>في هذه الأعمال تصحيحات لا يمكن استعادتها بعد المسح: {names}.</translation>
    </message>
    <message>
        <source>Clear the history, with your corrections?</source>
        <translation>هل تريد مسح المحفوظات مع تصحيحاتك؟</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then clear the history.</source>
        <translation>انتظر انتهاء العمل أو ألغِه، ثم امسح المحفوظات.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>لا يزال Tolka يعمل.</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>تم مسح المحفوظات.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>استيراد نموذج</translation>
    </message>
    <message>
        <source>Model to import</source>
        <translation>النموذج المراد استيراده</translation>
    </message>
    <message>
        <source>A file, a folder, or a model&apos;s address on Hugging Face</source>
        <translation>ملف أو مجلد أو عنوان نموذج على Hugging Face</translation>
    </message>
    <message>
        <source>Its own name</source>
        <translation>اسمه الأصلي</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>اكتشاف تلقائي</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Add the models that Tolka has saved on another computer, or a model that you have downloaded yourself. Tolka can use Whisper, Parakeet, M2M-100, SMALL-100 and T5 models, such as one that was trained further for your language.</source>
        <translation>أضف النماذج التي حفظها Tolka على حاسوب آخر، أو نموذجًا نزّلته بنفسك. يستطيع Tolka استخدام نماذج Whisper وParakeet وM2M-100 وSMALL-100 وT5، كنموذج تلقى تدريبًا إضافيًا على لغتك.</translation>
    </message>
    <message>
        <source>Needed only for a SMALL-100 or M2M-100 translator.</source>
        <translation>مطلوب فقط لمترجم من نوع SMALL-100 أو M2M-100.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>مبني على</translation>
    </message>
    <message>
        <source>Choose a file of models</source>
        <translation>اختيار ملف نماذج</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>اختيار مجلد نموذج</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ملف…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>مجلد…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>, </source>
        <comment>between languages</comment>
        <translation>، </translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>الأفريكانية</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>الأمهرية</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>الأسامية</translation>
    </message>
    <message>
        <source>Asturian</source>
        <translation>الأستورية</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>الأذربيجانية</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>الباشكيرية</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>البيلاروسية</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>البلغارية</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>البنغالية</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>التبتية</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>البريتونية</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>البوسنية</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>الكتالونية</translation>
    </message>
    <message>
        <source>Cebuano</source>
        <translation>السيبوانية</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>التشيكية</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>الويلزية</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>الدنماركية</translation>
    </message>
    <message>
        <source>German</source>
        <translation>الألمانية</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>اليونانية</translation>
    </message>
    <message>
        <source>English</source>
        <translation>الإنجليزية</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>الإسبانية</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>الإستونية</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>الباسكية</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>الفارسية</translation>
    </message>
    <message>
        <source>Fula</source>
        <translation>الفولانية</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>الفنلندية</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>الفاروية</translation>
    </message>
    <message>
        <source>French</source>
        <translation>الفرنسية</translation>
    </message>
    <message>
        <source>Western Frisian</source>
        <translation>الفريزية الغربية</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>الأيرلندية</translation>
    </message>
    <message>
        <source>Scottish Gaelic</source>
        <translation>الغيلية الاسكتلندية</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>الجاليكية</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>الغوجاراتية</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>الهوسا</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>الهاوائية</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>العبرية</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>الهندية</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>الكرواتية</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>الكريولية الهايتية</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>المجرية</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>الأرمنية</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>الإندونيسية</translation>
    </message>
    <message>
        <source>Igbo</source>
        <translation>الإيغبو</translation>
    </message>
    <message>
        <source>Ilocano</source>
        <translation>الإيلوكانية</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>الآيسلندية</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>الإيطالية</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>اليابانية</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>الجاوية</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>الجورجية</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>الكازاخية</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>الخميرية</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>الكانادا</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>الكورية</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>اللاتينية</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>اللوكسمبورغية</translation>
    </message>
    <message>
        <source>Ganda</source>
        <translation>الغاندية</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>اللينغالا</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>اللاوية</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>الليتوانية</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>اللاتفية</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>الملغاشية</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>الماورية</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>المقدونية</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>المالايالامية</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>المنغولية</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>الماراثية</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>الملايوية</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>المالطية</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>البورمية</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>النيبالية</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>الهولندية</translation>
    </message>
    <message>
        <source>Norwegian Nynorsk</source>
        <translation>النرويجية (نينورسك)</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>النرويجية</translation>
    </message>
    <message>
        <source>Northern Sotho</source>
        <translation>السوتو الشمالية</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>الأوكسيتانية</translation>
    </message>
    <message>
        <source>Odia</source>
        <translation>الأودية</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>البنجابية</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>البولندية</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>البشتوية</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>البرتغالية</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>الرومانية</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>الروسية</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>السنسكريتية</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>السندية</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>السنهالية</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>السلوفاكية</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>السلوفينية</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>الشونا</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>الصومالية</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>الألبانية</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>الصربية</translation>
    </message>
    <message>
        <source>Swati</source>
        <translation>السوازية</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>السوندية</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>السويدية</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>السواحلية</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>التاميلية</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>التيلوغوية</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>الطاجيكية</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>التايلاندية</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>التركمانية</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>التاغالوغية</translation>
    </message>
    <message>
        <source>Tswana</source>
        <translation>التسوانية</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>التركية</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>التترية</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>الأوكرانية</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>الأردية</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>الأوزبكية</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>الفيتنامية</translation>
    </message>
    <message>
        <source>Wolof</source>
        <translation>الولوفية</translation>
    </message>
    <message>
        <source>Xhosa</source>
        <translation>الخوسا</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>اليديشية</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>اليوروبا</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>الكانتونية</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>الصينية</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>الصينية (المبسطة)</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>الصينية (التقليدية)</translation>
    </message>
    <message>
        <source>Zulu</source>
        <translation>الزولو</translation>
    </message>
</context>
<context>
    <name>LanguageAdder</name>
    <message>
        <source>Language of scans</source>
        <translation>لغة المستندات الممسوحة</translation>
    </message>
    <message>
        <source>Choose a language</source>
        <translation>اختر لغة</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>تثبيت</translation>
    </message>
    <message>
        <source>Install the language</source>
        <translation>تثبيت اللغة</translation>
    </message>
    <message>
        <source>Each is downloaded when a page needs it, under the Apache-2.0 licence.</source>
        <translation>تُنزَّل كل لغة عندما تحتاج إليها صفحة، بموجب ترخيص Apache-2.0.</translation>
    </message>
    <message>
        <source>On this computer already: {languages}</source>
        <translation>الموجود على هذا الحاسوب: {languages}</translation>
    </message>
</context>
<context>
    <name>LanguageList</name>
    <message>
        <source>Search languages</source>
        <translation>البحث عن لغة</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>No such language</source>
        <translation>لا توجد لغة بهذا الاسم</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>المستخدمة مؤخرًا</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>كل اللغات</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>The language changes when the window is opened again.</source>
        <translation>تتغير اللغة عند إعادة فتح النافذة.</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>إعادة الفتح الآن</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Every language but English is machine-written.</source>
        <translation>نصوص كل اللغات عدا الإنجليزية مكتوبة آليًا.</translation>
    </message>
    <message>
        <source>Language of this window</source>
        <translation>لغة هذه النافذة</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Search names and text</source>
        <translation>البحث في الأسماء والنصوص</translation>
    </message>
    <message>
        <source>Corrected work and live sessions stay until you delete them. Other text is forgotten once the files written from it are gone.</source>
        <translation>تبقى الأعمال المصحَّحة والجلسات المباشرة إلى أن تحذفها. أما النصوص الأخرى فتُمحى عند زوال الملفات التي كُتبت منها.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>لا شيء هنا بعد</translation>
    </message>
    <message>
        <source>Transcripts, translated documents and live sessions gather here.</source>
        <translation>تُجمع هنا التفريغات والمستندات المترجمة والجلسات المباشرة.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>تجربة عيّنة</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>النتائج: {count}</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>الإجمالي: {count}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>لا نتائج</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Split at the cursor</source>
        <translation>تقسيم عند المؤشر</translation>
    </message>
    <message>
        <source>Merge lines</source>
        <translation>دمج الأسطر</translation>
    </message>
    <message>
        <source>Insert a line below</source>
        <translation>إدراج سطر أدناه</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>إدراج سطر أعلاه</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>حذف الأسطر</translation>
    </message>
    <message>
        <source>Copy as a quote</source>
        <translation>نسخ كاقتباس</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin, and split.</source>
        <translation>ضع المؤشر حيث ينبغي أن يبدأ السطر الجديد، ثم قسّم.</translation>
    </message>
    <message>
        <source>Deleted a line.</source>
        <translation>حُذف سطر.</translation>
    </message>
    <message>
        <source>Lines deleted: {count}.</source>
        <translation>الأسطر المحذوفة: {count}.</translation>
    </message>
    <message>
        <source>Copied: {text}</source>
        <translation>تم النسخ: {text}</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message>
        <source>Doubtful: {words}</source>
        <translation>مشكوك فيه: {words}</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>المقطع</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>End</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>الموضع</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>المتحدث</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>التفريغ</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>الأصل</translation>
    </message>
    <message>
        <source>Characters in the widest line</source>
        <translation>عدد الأحرف في أطول سطر</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>عدد الأحرف في الثانية</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>Lines</source>
        <translation>الأسطر</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Play or pause</source>
        <translation>تشغيل أو إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>تشغيل هذا السطر</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>تخطٍّ للخلف</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>تخطٍّ للأمام</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>It cannot be played, but its text can still be corrected.</source>
        <translation>يتعذر تشغيله، لكن تصحيح نصه لا يزال ممكنًا.</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Start or stop</source>
        <translation>بدء أو إيقاف</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>الجلسات السابقة</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Look for microphones again</source>
        <translation>البحث عن الميكروفونات مجددًا</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>اكتشاف اللغة</translation>
    </message>
    <message>
        <source>Language spoken</source>
        <translation>لغة الكلام</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>الترجمة إلى</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>بلا ترجمة</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>النص الفوري</translation>
    </message>
    <message>
        <source>Press Start, and what is said appears here.</source>
        <translation>اضغط «بدء» ليظهر هنا ما يُقال.</translation>
    </message>
    <message>
        <source>Keep the sound</source>
        <translation>حفظ الصوت</translation>
    </message>
    <message>
        <source>Record the session, so that you can play it and transcribe it again later</source>
        <translation>تسجيل الجلسة لتتمكن من تشغيلها وإعادة تفريغها لاحقًا</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>فتح في المراجعة</translation>
    </message>
    <message>
        <source>Floating captions</source>
        <translation>نص فوري عائم</translation>
    </message>
    <message>
        <source>Show the captions above all other windows</source>
        <translation>إظهار النص الفوري فوق كل النوافذ الأخرى</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>إعادة البحث</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
</context>
<context>
    <name>Locating</name>
    <message>
        <source>Locate…</source>
        <translation>تحديد المكان…</translation>
    </message>
    <message>
        <source>Where is {name} now?</source>
        <translation>أين يوجد {name} الآن؟</translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message>
        <source>Translation memory</source>
        <translation>ذاكرة الترجمة</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Search the translation memory</source>
        <translation>البحث في ذاكرة الترجمة</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>مسح…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>تم التصدير.</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>لا يوجد ما يحتوي على هذه الكلمات.</translation>
    </message>
    <message>
        <source>Empty. Correct a translation in Review, or import a TMX file.</source>
        <translation>الذاكرة فارغة. صحّح ترجمة في المراجعة، أو استورد ملف TMX.</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>جارٍ استيراد {name}…</translation>
    </message>
    <message>
        <source>The newest {shown} of {total}. Search to find others.</source>
        <translation>أحدث {shown} من أصل {total}. ابحث للعثور على غيرها.</translation>
    </message>
    <message>
        <source>Entries: {count}. Double-click one to change it.</source>
        <translation>العناصر: {count}. انقر مرتين على عنصر لتغييره.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>هل تريد حذف %n من العناصر؟</numerusform>
            <numerusform>هل تريد حذف عنصر واحد؟</numerusform>
            <numerusform>هل تريد حذف عنصرين؟</numerusform>
            <numerusform>هل تريد حذف %n عناصر؟</numerusform>
            <numerusform>هل تريد حذف %n عنصرًا؟</numerusform>
            <numerusform>هل تريد حذف %n عنصر؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this entry?</source>
        <translation>هل تريد حذف هذا العنصر؟</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>حذف العناصر</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>حذف العنصر</translation>
    </message>
    <message>
        <source>Clear the whole translation memory?</source>
        <translation>هل تريد مسح ذاكرة الترجمة كلها؟</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>This cannot be undone. Your corrected files stay as they are.</source>
        <translation>لا يمكن التراجع عن هذا. ستبقى ملفاتك المصحَّحة كما هي.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx *.TMX);;All files (*)</source>
        <translation>ذاكرات الترجمة (*.tmx *.TMX);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx)</source>
        <translation>ذاكرات الترجمة (*.tmx)</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}.</source>
        <translation>المضاف: {added}. الموجود مسبقًا: {known}.</translation>
    </message>
</context>
<context>
    <name>MemoryModel</name>
    <message>
        <source>Original</source>
        <translation>الأصل</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>الترجمة</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>آخر تعديل</translation>
    </message>
    <message>
        <source>A newer translation of this sentence is used instead.</source>
        <translation>تُستخدم بدلًا منها ترجمة أحدث لهذه الجملة.</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>مستبدَلة</translation>
    </message>
</context>
<context>
    <name>MemoryRow</name>
    <message>
        <source>On</source>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>فتح…</translation>
    </message>
    <message>
        <source>A sentence that you corrected or confirmed is used when it comes again.</source>
        <translation>الجملة التي صحّحتها أو أكّدتها تُستخدم عندما ترد مجددًا.</translation>
    </message>
    <message>
        <source>Remember my corrections</source>
        <translation>تذكُّر تصحيحاتي</translation>
    </message>
</context>
<context>
    <name>MemoryTable</name>
    <message>
        <source>Entries</source>
        <translation>العناصر</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>&amp;فتح ملفات…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>فتح &amp;مجلد…</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>م&amp;راقبة مجلد…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation>&amp;تجربة العيّنة</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>الإ&amp;عدادات</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>إ&amp;غلاق النافذة</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;قص</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;نسخ</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;لصق</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>ت&amp;حديد الكل</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>ا&amp;ختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>إظهار ال&amp;سجل</translation>
    </message>
    <message>
        <source>&amp;About Tolka</source>
        <translation>&amp;حول Tolka</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tolka works with models that stay on this computer. Choose which to use:</source>
        <translation>يعمل Tolka بنماذج تبقى على هذا الحاسوب. اختر ما تريد استخدامه:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>For turning speech into text</source>
        <translation>لتحويل الكلام إلى نص</translation>
    </message>
    <message>
        <source>For translating</source>
        <translation>للترجمة</translation>
    </message>
    <message>
        <source>For summaries</source>
        <translation>للتلخيص</translation>
    </message>
    <message>
        <source>For telling speakers apart</source>
        <translation>للتمييز بين المتحدثين</translation>
    </message>
    <message>
        <source>For reading scans and photos</source>
        <translation>لقراءة المستندات الممسوحة والصور</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>موصى به للغة {language}</translation>
    </message>
    <message>
        <source>Leave out for now</source>
        <translation>الاستغناء عنه الآن</translation>
    </message>
    <message>
        <source>“Retry” adds it later</source>
        <translation>يمكن إضافته لاحقًا بزر «إعادة المحاولة»</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>مثبَّت بالفعل</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>تنزيله</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>ترخيص {licence}</translation>
    </message>
    <message>
        <source>This can be done without a download</source>
        <translation>يمكن تنفيذ هذا دون تنزيل</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>تنزيل</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
</context>
<context>
    <name>ModelRow</name>
    <message>
        <source>Install</source>
        <translation>تثبيت</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>استخدام</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>قيد الاستخدام</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>مثبَّت</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>تالف</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>فحص</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>على القرص: {size}</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>حجم التنزيل: {size}</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>ترخيص {licence}</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>موصى به للغة {language}</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>إعادة التثبيت</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>جارٍ الفحص…</translation>
    </message>
    <message>
        <source>Its files are intact, and it passed its test.</source>
        <translation>ملفاته سليمة، وقد اجتاز الاختبار.</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>يمكن تنزيله مجددًا.</translation>
    </message>
    <message>
        <source>Remove the model {name}?</source>
        <translation>هل تريد إزالة النموذج {name}؟</translation>
    </message>
    <message>
        <source>To use it again, you will have to import it again.</source>
        <translation>لاستخدامه مجددًا، سيلزمك استيراده مرة أخرى.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>جارٍ الإزالة…</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Quickest</source>
        <translation>الأسرع</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Most languages</source>
        <translation>الأشمل للغات</translation>
    </message>
    <message>
        <source>Very accurate, but slow</source>
        <translation>دقيق جدًا لكنه بطيء</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>الأدق</translation>
    </message>
    <message>
        <source>From English only</source>
        <translation>من الإنجليزية فقط</translation>
    </message>
    <message>
        <source>{quality} ({name})</source>
        <translation>{quality} ({name})</translation>
    </message>
    <message>
        <source>Language for scans ({name})</source>
        <translation>لغة للمستندات الممسوحة ({name})</translation>
    </message>
    <message>
        <source>Model “{name}”</source>
        <translation>النموذج «{name}»</translation>
    </message>
    <message>
        <source>The smallest, and it makes the most mistakes</source>
        <translation>الأصغر حجمًا والأكثر أخطاءً</translation>
    </message>
    <message>
        <source>Good for clear speech, and less so for noise</source>
        <translation>جيد للكلام الواضح، وأقل جودة مع الضجيج</translation>
    </message>
    <message>
        <source>Accurate, and knows about 100 languages</source>
        <translation>دقيق، ويعرف نحو 100 لغة</translation>
    </message>
    <message>
        <source>Knows about 100 languages</source>
        <translation>يعرف نحو 100 لغة</translation>
    </message>
    <message>
        <source>Fast too, but only for 25 European languages</source>
        <translation>سريع أيضًا، لكنه يقتصر على 25 لغة أوروبية</translation>
    </message>
    <message>
        <source>Translates between 100 languages</source>
        <translation>يترجم بين 100 لغة</translation>
    </message>
    <message>
        <source>Translates English into German, French and Romanian</source>
        <translation>يترجم من الإنجليزية إلى الألمانية والفرنسية والرومانية</translation>
    </message>
    <message>
        <source>Writes a short summary of a long text</source>
        <translation>يكتب ملخصًا قصيرًا لنص طويل</translation>
    </message>
    <message>
        <source>Tells who says what</source>
        <translation>يحدد قائل كل عبارة</translation>
    </message>
    <message>
        <source>Script and orientation</source>
        <translation>نظام الكتابة واتجاه الصفحة</translation>
    </message>
    <message>
        <source>Serbian (Cyrillic)</source>
        <translation>الصربية (السيريلية)</translation>
    </message>
    <message>
        <source>Serbian (Latin)</source>
        <translation>الصربية (اللاتينية)</translation>
    </message>
    <message>
        <source>Speech model ({name})</source>
        <translation>نموذج الكلام ({name})</translation>
    </message>
    <message>
        <source>Translator ({name})</source>
        <translation>المترجم ({name})</translation>
    </message>
    <message>
        <source>Summariser ({name})</source>
        <translation>نموذج التلخيص ({name})</translation>
    </message>
    <message>
        <source>Speaker model ({name})</source>
        <translation>نموذج المتحدثين ({name})</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>Save for another computer…</source>
        <translation>حفظ لحاسوب آخر…</translation>
    </message>
    <message>
        <source>Puts the installed models into one file, to import there</source>
        <translation>يجمع النماذج المثبَّتة في ملف واحد لاستيراده هناك</translation>
    </message>
    <message>
        <source>Models do Tolka&apos;s work. Each is downloaded when it is first needed.</source>
        <translation>النماذج هي التي تؤدي عمل Tolka. يُنزَّل كل منها عند أول حاجة إليه.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>على القرص: {size}</translation>
    </message>
    <message>
        <source>Speech into text</source>
        <translation>تحويل الكلام إلى نص</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>المتحدثون</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>الترجمة</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>الملخصات</translation>
    </message>
    <message>
        <source>Languages of scans and photos</source>
        <translation>لغات المستندات الممسوحة والصور</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>تالف</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
    <message>
        <source>It is used whenever it is needed.</source>
        <translation>يُستخدم كلما دعت الحاجة إليه.</translation>
    </message>
    <message>
        <source>Choose “Use” beside it to work with it.</source>
        <translation>اختر «استخدام» بجانبه للعمل به.</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>تم الاستيراد.</translation>
    </message>
    <message>
        <source>Save the models for another computer</source>
        <translation>حفظ النماذج لحاسوب آخر</translation>
    </message>
    <message>
        <source>Saving the models…</source>
        <translation>جارٍ حفظ النماذج…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import” on this page.</source>
        <translation>على الحاسوب الآخر، اختر «استيراد» في هذه الصفحة.</translation>
    </message>
    <message>
        <source>The models are saved in one file.</source>
        <translation>حُفظت النماذج في ملف واحد.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>إظهار في المجلد</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name this session</source>
        <translation>سمِّ هذه الجلسة</translation>
    </message>
    <message>
        <source>Name of the session</source>
        <translation>اسم الجلسة</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>خيارات إضافية</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>افتراضي</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>اكتشاف تلقائي</translation>
    </message>
    <message>
        <source>PDF with the same layout</source>
        <translation>ملف PDF بالتخطيط نفسه</translation>
    </message>
    <message>
        <source>Word file</source>
        <translation>ملف Word</translation>
    </message>
    <message>
        <source>PDFs and scans</source>
        <translation>ملفات PDF والمستندات الممسوحة</translation>
    </message>
    <message>
        <source>The kind of file that their translation is saved as.</source>
        <translation>نوع الملف الذي تُحفظ فيه ترجمتها.</translation>
    </message>
    <message>
        <source>Pictures in folders</source>
        <translation>الصور في المجلدات</translation>
    </message>
    <message>
        <source>Also read the text in a folder&apos;s scans and photos.</source>
        <translation>قراءة نص المستندات الممسوحة والصور في المجلد أيضًا.</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>اللغتان معًا</translation>
    </message>
    <message>
        <source>Keep the original beside its translation.</source>
        <translation>إبقاء الأصل بجانب ترجمته.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>الملخص</translation>
    </message>
    <message>
        <source>Also write a machine-made summary of each file.</source>
        <translation>كتابة ملخص آلي لكل ملف أيضًا.</translation>
    </message>
    <message>
        <source>Subtitled copy</source>
        <translation>نسخة بترجمة مرئية</translation>
    </message>
    <message>
        <source>Also copy each video, with a subtitle track for each language.</source>
        <translation>نسخ كل فيديو أيضًا، مع مسار ترجمة مرئية لكل لغة.</translation>
    </message>
    <message>
        <source>Straight into English</source>
        <translation>إلى الإنجليزية مباشرة</translation>
    </message>
    <message>
        <source>Write an English transcript, whatever language is spoken.</source>
        <translation>كتابة التفريغ بالإنجليزية، أيًا كانت لغة الكلام.</translation>
    </message>
    <message>
        <source>Words to expect</source>
        <translation>الكلمات المتوقعة</translation>
    </message>
    <message>
        <source>Names and spellings in a recording.</source>
        <translation>أسماء ترد في التسجيل وطريقة كتابتها.</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>المسار الصوتي</translation>
    </message>
    <message>
        <source>For a video that has several.</source>
        <translation>للفيديو الذي فيه عدة مسارات.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>ترميز النص</translation>
    </message>
    <message>
        <source>For text that comes out garbled.</source>
        <translation>للنص الذي يظهر برموز غير مفهومة.</translation>
    </message>
    <message>
        <source>These apply to the files that you add or retry next.</source>
        <translation>تسري هذه الخيارات على الملفات التي تضيفها أو تعيد محاولتها بعد الآن.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Tolka captions</source>
        <translation>النص الفوري من Tolka</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>النص الفوري</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>الترجمة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Original and translation</source>
        <translation>الأصل والترجمة</translation>
    </message>
    <message>
        <source>Original only</source>
        <translation>الأصل فقط</translation>
    </message>
    <message>
        <source>Translation only</source>
        <translation>الترجمة فقط</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>تصغير النص</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>تكبير النص</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>الألوان</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>PagePanel</name>
    <message>
        <source>Original</source>
        <translation>الأصل</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>الترجمة</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>الصفحة {number} من {count}</translation>
    </message>
    <message>
        <source>This does not fit, so a note holds all of it. A shorter wording may fit.</source>
        <translation>لا يتسع المكان لهذا النص، لذا وُضع كاملًا في ملاحظة. قد يتسع لصياغة أقصر.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Files</source>
        <translation>الملفات</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>مباشر</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>النص</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>المكتبة</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>الصورة</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>Recognising the text</source>
        <translation>جارٍ التعرف على النص</translation>
    </message>
    <message>
        <source>Handwriting and blurred print cannot be read.</source>
        <translation>لا يمكن قراءة خط اليد ولا الطباعة غير الواضحة.</translation>
    </message>
    <message>
        <source>No text was found in the picture.</source>
        <translation>لم يُعثر على نص في الصورة.</translation>
    </message>
    <message>
        <source>Check the marked words against the picture</source>
        <translation>قارن الكلمات التي عليها علامة بالصورة</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>line {number}</source>
        <translation>السطر {number}</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>الصفحة {number}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>الفقرة {number}</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>الشريحة {number}</translation>
    </message>
    <message>
        <source>body</source>
        <translation>المتن</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>إشارة مرجعية</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>مخطط بياني</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>التعليقات</translation>
    </message>
    <message>
        <source>cross-reference</source>
        <translation>إحالة مرجعية</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>رسم تخطيطي</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>رسم</translation>
    </message>
    <message>
        <source>embedded object</source>
        <translation>كائن مضمَّن</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>التعليقات الختامية</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>تذييل الصفحة</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>الحواشي السفلية</translation>
    </message>
    <message>
        <source>form</source>
        <translation>استمارة</translation>
    </message>
    <message>
        <source>header</source>
        <translation>رأس الصفحة</translation>
    </message>
    <message>
        <source>header or footer</source>
        <translation>رأس الصفحة أو تذييلها</translation>
    </message>
    <message>
        <source>input hint</source>
        <translation>تلميح الإدخال</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>الملاحظات</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>picture description</source>
        <translation>وصف الصورة</translation>
    </message>
    <message>
        <source>print header</source>
        <translation>رأس صفحة الطباعة</translation>
    </message>
    <message>
        <source>section name</source>
        <translation>اسم القسم</translation>
    </message>
    <message>
        <source>slide layout</source>
        <translation>تخطيط الشريحة</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>جدول المحتويات</translation>
    </message>
    <message>
        <source>title</source>
        <translation>العنوان</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Position in seconds</source>
        <translation>الموضع بالثواني</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>تخطٍّ للخلف</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Text so far</source>
        <translation>النص حتى الآن</translation>
    </message>
    <message>
        <source>Heard so far in {name}</source>
        <translation>ما سُمع حتى الآن في {name}</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Getting ready…</source>
        <translation>جارٍ الاستعداد…</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>جارٍ التفريغ</translation>
    </message>
    <message>
        <source>Telling the speakers apart</source>
        <translation>جارٍ التمييز بين المتحدثين</translation>
    </message>
    <message>
        <source>Recognising the text</source>
        <translation>جارٍ التعرف على النص</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>جارٍ الترجمة</translation>
    </message>
    <message>
        <source>Waiting for another Tolka that is installing: {model}</source>
        <translation>في انتظار نسخة أخرى من Tolka تثبّت: {model}</translation>
    </message>
    <message>
        <source>Downloading: {model}</source>
        <translation>جارٍ التنزيل: {model}</translation>
    </message>
    <message>
        <source>The server is busy, and has asked Tolka to wait</source>
        <translation>الخادم مشغول، وقد طلب من Tolka الانتظار</translation>
    </message>
    <message>
        <source>Preparing for this computer: {model}</source>
        <translation>جارٍ التجهيز لهذا الحاسوب: {model}</translation>
    </message>
    <message>
        <source>Testing: {model}</source>
        <translation>جارٍ الاختبار: {model}</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>جارٍ تخطيط الصفحات</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>جارٍ التلخيص</translation>
    </message>
    <message>
        <source>Copying the video with its subtitles</source>
        <translation>جارٍ نسخ الفيديو مع ترجمته المرئية</translation>
    </message>
    <message>
        <source>Comparing the subtitles with the speech</source>
        <translation>جارٍ مقارنة الترجمة المرئية بالكلام</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} من {total}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>about {s} s left</source>
        <translation>بقي نحو {s} ث</translation>
    </message>
    <message>
        <source>about {h} h {m} min left</source>
        <translation>بقي نحو {h} س و{m} د</translation>
    </message>
    <message>
        <source>about {m} min left</source>
        <translation>بقي نحو {m} د</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>جارٍ الإيقاف…</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Cancel all</source>
        <translation>إلغاء الكل</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>مسح المنتهية</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>اكتمل {done} من {total}</translation>
    </message>
    <message>
        <source>{count} partly done</source>
        <translation>اكتمل جزئيًا: {count}</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>فشل: {count}</translation>
    </message>
</context>
<context>
    <name>QueueRunner</name>
    <message>
        <source>Its glossary has been deleted, so it is done without one.</source>
        <translation>حُذف مسرده، لذا يُعالج بلا مسرد.</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Files</source>
        <translation>الملفات</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Live session, {date}</source>
        <translation>جلسة مباشرة، {date}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>لا شيء للمراجعة بعد</translation>
    </message>
    <message>
        <source>When a file is done, open it here to listen, search and correct it.</source>
        <translation>عند اكتمال ملف، افتحه هنا للاستماع إليه والبحث فيه وتصحيحه.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>تجربة عيّنة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Translation to show</source>
        <translation>الترجمة المعروضة</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>الملخص</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>المتحدثون</translation>
    </message>
    <message>
        <source>The text of {name} is no longer stored.</source>
        <translation>لم يعد نص {name} محفوظًا.</translation>
    </message>
    <message>
        <source>To review it, choose “Start over” on the Files page.</source>
        <translation>لمراجعته، اختر «البدء من جديد» في صفحة الملفات.</translation>
    </message>
    <message>
        <source>{name} is no longer in {folder}.</source>
        <translation>لم يعد {name} موجودًا في {folder}.</translation>
    </message>
    <message>
        <source>Its text can still be corrected.</source>
        <translation>لا يزال تصحيح نصه ممكنًا.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>تحديد المكان…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>الأصل</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>تم الحفظ</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>تم الحفظ باسم {name}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>لم يُحفظ</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>استبدال الملفات الموجودة</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
</context>
<context>
    <name>SavedSessions</name>
    <message>
        <source>Nothing has been saved yet</source>
        <translation>لم يُحفظ شيء بعد</translation>
    </message>
    <message>
        <source>Delete this session…</source>
        <translation>حذف هذه الجلسة…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>التفريغ…</translation>
    </message>
    <message>
        <source>Damaged lines are left out: {count}.</source>
        <translation>الأسطر التالفة المستبعدة: {count}.</translation>
    </message>
    <message>
        <source>What is left of them is in {path}.</source>
        <translation>ما بقي منها موجود في {path}.</translation>
    </message>
    <message>
        <source>Translation into {language}…</source>
        <translation>الترجمة إلى {language}…</translation>
    </message>
    <message>
        <source>Transcript with {language}…</source>
        <translation>التفريغ مع {language}…</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>صوت (*.wav)</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>الصوت…</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>نص عادي (*.txt)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>مستند Word (*.docx)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>ترجمة مرئية بصيغة SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>ترجمة مرئية بصيغة WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>ملف JSON بتوقيتات الكلمات (*.json)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>تم التصدير.</translation>
    </message>
    <message>
        <source>Delete the session “{name}”?</source>
        <translation>هل تريد حذف الجلسة «{name}»؟</translation>
    </message>
    <message>
        <source>Its text, its corrections and any sound kept with it cannot be brought back.</source>
        <translation>لا يمكن بعد الحذف استعادة نصها ولا تصحيحاتها ولا أي صوت محفوظ معها.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Other wordings</source>
        <translation>صياغات أخرى</translation>
    </message>
    <message>
        <source>Remember this sentence</source>
        <translation>تذكُّر هذه الجملة</translation>
    </message>
    <message>
        <source>There is no translation here to remember.</source>
        <translation>لا توجد هنا ترجمة لتذكُّرها.</translation>
    </message>
    <message>
        <source>It is in the translation memory.</source>
        <translation>الجملة محفوظة في ذاكرة الترجمة.</translation>
    </message>
</context>
<context>
    <name>SessionBar</name>
    <message>
        <source>Transcribe all again</source>
        <translation>إعادة تفريغ الكل</translation>
    </message>
    <message>
        <source>The sound of this session was in {path}, which has been moved or changed.</source>
        <translation>كان صوت هذه الجلسة في {path}، وقد نُقل هذا الملف أو تغيّر.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept, so it cannot be played.</source>
        <translation>لم يُحفظ صوت هذه الجلسة، لذا يتعذر تشغيله.</translation>
    </message>
    <message>
        <source>Transcribed again with {model}.</source>
        <translation>أُعيد التفريغ باستخدام {model}.</translation>
    </message>
    <message>
        <source>These are the live captions. A slower model can make fewer errors.</source>
        <translation>هذا هو النص الفوري. قد تقل الأخطاء مع نموذج أبطأ.</translation>
    </message>
    <message>
        <source>{model} (recommended)</source>
        <translation>{model} (موصى به)</translation>
    </message>
    <message>
        <source>Download: {size}</source>
        <translation>حجم التنزيل: {size}</translation>
    </message>
    <message>
        <source>Transcribe this session again?</source>
        <translation>هل تريد إعادة تفريغ هذه الجلسة؟</translation>
    </message>
    <message>
        <source>The new text starts without your corrections. The corrected text is kept: “Versions” in the Library brings it back.</source>
        <translation>سيبدأ النص الجديد بلا تصحيحاتك. يبقى النص المصحَّح محفوظًا، ويمكن استعادته من «الإصدارات» في المكتبة.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>إعادة التفريغ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>The earlier text is kept: “Versions” in the Library brings it back.</source>
        <translation>يبقى النص السابق محفوظًا، ويمكن استعادته من «الإصدارات» في المكتبة.</translation>
    </message>
    <message>
        <source>The live session has been transcribed again.</source>
        <translation>أُعيد تفريغ الجلسة المباشرة.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Models</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>Glossaries</source>
        <translation>المسارد</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>ذاكرة الترجمة</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>الترجمة المرئية</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>الخصوصية</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>خيارات متقدمة</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>دقيق</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>نموذج الكلام</translation>
    </message>
    <message>
        <source>Live captions model</source>
        <translation>نموذج النص الفوري</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>نموذج الترجمة</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>الجودة</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Turns recordings into text. The Models page describes each one.</source>
        <translation>يحوّل التسجيلات إلى نص. تجد وصف كل نموذج في صفحة النماذج.</translation>
    </message>
    <message>
        <source>Choose a quicker one if captions fall behind.</source>
        <translation>اختر نموذجًا أسرع إذا تأخر النص الفوري.</translation>
    </message>
    <message>
        <source>For files, typed text and live captions.</source>
        <translation>للملفات والنص الذي تكتبه والنص الفوري.</translation>
    </message>
    <message>
        <source>“Fast” takes less time, and makes a few more mistakes.</source>
        <translation>الخيار «سريع» يستغرق وقتًا أقل، وأخطاؤه أكثر قليلًا.</translation>
    </message>
    <message>
        <source>{model} (not downloaded)</source>
        <translation>{model} (لم يُنزَّل)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>إعادة تعيين</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختيار…</translation>
    </message>
    <message>
        <source>Save results in</source>
        <translation>حفظ النتائج في</translation>
    </message>
    <message>
        <source>Transcript formats</source>
        <translation>صيغ التفريغ</translation>
    </message>
    <message>
        <source>Documents keep their own format.</source>
        <translation>تحتفظ المستندات بصيغها الأصلية.</translation>
    </message>
    <message>
        <source>The folder of each original</source>
        <translation>مجلد كل ملف أصلي</translation>
    </message>
    <message>
        <source>A transcript needs at least one format.</source>
        <translation>يحتاج التفريغ إلى صيغة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>عدد الأحرف في السطر</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>عدد الأسطر في المقطع</translation>
    </message>
    <message>
        <source>Longest time on screen, in seconds</source>
        <translation>أطول مدة على الشاشة، بالثواني</translation>
    </message>
    <message>
        <source>Shortest time on screen, in seconds</source>
        <translation>أقصر مدة على الشاشة، بالثواني</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>حسب اللغة</translation>
    </message>
    <message>
        <source>Faster subtitles are marked in Review. “By language” means 20, but 9 in Chinese, 7 in Japanese and 12 in Korean.</source>
        <translation>توضع علامة في المراجعة على المقاطع الأسرع من ذلك. «حسب اللغة» تعني 20، لكنها 9 في الصينية و7 في اليابانية و12 في الكورية.</translation>
    </message>
    <message>
        <source>Take the first guess</source>
        <translation>اعتماد التخمين الأول</translation>
    </message>
    <message>
        <source>Compare several guesses</source>
        <translation>مقارنة عدة تخمينات</translation>
    </message>
    <message>
        <source>Avoid repeating words</source>
        <translation>تجنب تكرار الكلمات</translation>
    </message>
    <message>
        <source>How speech is worked out</source>
        <translation>طريقة استنتاج الكلام</translation>
    </message>
    <message>
        <source>“Automatic” goes by “Quality”, and suits nearly every recording.</source>
        <translation>الخيار «تلقائي» يتبع «الجودة»، ويناسب كل التسجيلات تقريبًا.</translation>
    </message>
    <message>
        <source>Do the work on</source>
        <translation>تنفيذ العمل على</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>عدد أنوية المعالج المستخدمة</translation>
    </message>
    <message>
        <source>Reading speed, in characters a second</source>
        <translation>سرعة القراءة، بالأحرف في الثانية</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>العمل دون اتصال</translation>
    </message>
    <message>
        <source>Tolka connects only to download models. This forbids even that.</source>
        <translation>لا يتصل Tolka بالشبكة إلا لتنزيل النماذج. وهذا الخيار يمنع ذلك أيضًا.</translation>
    </message>
    <message>
        <source>Never connect</source>
        <translation>عدم الاتصال مطلقًا</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>النسق</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>المعالج</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>بطاقة الرسومات</translation>
    </message>
    <message>
        <source>NVIDIA graphics card, for translation</source>
        <translation>بطاقة رسومات NVIDIA، للترجمة</translation>
    </message>
    <message>
        <source>Takes effect when Tolka next starts.</source>
        <translation>يسري عند تشغيل Tolka في المرة القادمة.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The settings were saved by a newer version of Tolka.</source>
        <translation>حُفظت الإعدادات بإصدار أحدث من Tolka.</translation>
    </message>
    <message>
        <source>The settings could not be read ({reason}).</source>
        <translation>تعذرت قراءة الإعدادات ({reason}).</translation>
    </message>
    <message>
        <source>The settings have no version number.</source>
        <translation>ليس للإعدادات رقم إصدار.</translation>
    </message>
    <message>
        <source>The defaults are in use. The old file is kept as {path}.</source>
        <translation>تُستخدم الآن الإعدادات الافتراضية. وقد احتُفظ بالملف القديم باسم {path}.</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {reason}.</source>
        <translation>يتعذر حفظ الإعدادات: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to {path}.</source>
        <translation>تأكد من وجود مساحة على القرص ومن أن لديك إذنًا بالكتابة في {path}.</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>To the playhead</source>
        <translation>إلى موضع التشغيل</translation>
    </message>
    <message>
        <source>So that the current subtitle starts at the playhead</source>
        <translation>ليبدأ المقطع الحالي عند موضع التشغيل</translation>
    </message>
    <message>
        <source>Below zero, they come earlier.</source>
        <translation>القيم السالبة تجعل المقاطع تظهر أبكر.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>الثواني</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>الصفحات</translation>
    </message>
    <message>
        <source>Your words stay on this computer.</source>
        <translation>كلماتك تبقى على هذا الحاسوب.</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>Tolka is already running but does not answer.</source>
        <translation>تطبيق Tolka قيد التشغيل بالفعل لكنه لا يستجيب.</translation>
    </message>
    <message>
        <source>Close it, or end its process, and start Tolka again.</source>
        <translation>أغلقه أو أنهِ عمليته، ثم شغّل Tolka مجددًا.</translation>
    </message>
</context>
<context>
    <name>SpeakerMenu</name>
    <message>
        <source>Speakers</source>
        <translation>المتحدثون</translation>
    </message>
    <message>
        <source>Give to {name}</source>
        <translation>إسناد إلى {name}</translation>
    </message>
    <message>
        <source>Give to a new speaker…</source>
        <translation>إسناد إلى متحدث جديد…</translation>
    </message>
    <message>
        <source>Give to nobody</source>
        <translation>إلغاء الإسناد</translation>
    </message>
    <message>
        <source>Rename {name}…</source>
        <translation>إعادة تسمية {name}…</translation>
    </message>
    <message>
        <source>{name} into</source>
        <translation>دمج {name} في</translation>
    </message>
    <message>
        <source>Rename {name} in every line</source>
        <translation>إعادة تسمية {name} في كل الأسطر</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>دمج</translation>
    </message>
    <message>
        <source>Find speakers again</source>
        <translation>إعادة تحديد المتحدثين</translation>
    </message>
    <message>
        <source>Find speakers</source>
        <translation>تحديد المتحدثين</translation>
    </message>
    <message>
        <source>Who says the selected lines?</source>
        <translation>من قائل الأسطر المحددة؟</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>المتحدث</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Loudness of the input</source>
        <translation>مستوى صوت المدخل</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>الاستماع متوقف</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>جارٍ البدء…</translation>
    </message>
    <message>
        <source>Listening. Nobody is speaking</source>
        <translation>جارٍ الاستماع. لا أحد يتحدث</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>جارٍ الاستماع</translation>
    </message>
    <message>
        <source>No sound. The input is muted, or nothing is playing</source>
        <translation>لا يوجد صوت. المدخل مكتوم، أو لا شيء قيد التشغيل</translation>
    </message>
    <message>
        <source>{state}  ·  Captions are {seconds} s behind</source>
        <translation>{state}  ·  النص الفوري متأخر {seconds} ث</translation>
    </message>
    <message>
        <source>The input has stopped delivering sound</source>
        <translation>انقطع الصوت من المدخل</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>Finishing the last words…</source>
        <translation>جارٍ إكمال الكلمات الأخيرة…</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>First point</source>
        <translation>النقطة الأولى</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>النقطة الثانية</translation>
    </message>
    <message>
        <source>is at</source>
        <translation>موضعها الحالي</translation>
    </message>
    <message>
        <source>belongs at</source>
        <translation>تُنقل إلى</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>التقاط</translation>
    </message>
    <message>
        <source>For each point, select a subtitle, click on the waveform where it should start, and choose “Take”. Or type the times.</source>
        <translation>لكل نقطة، حدّد مقطعًا، وانقر على الموجة الصوتية حيث ينبغي أن يبدأ، ثم اختر «التقاط». أو اكتب الأوقات.</translation>
    </message>
</context>
<context>
    <name>Suggesting</name>
    <message>
        <source>Other wordings</source>
        <translation>صياغات أخرى</translation>
    </message>
</context>
<context>
    <name>SuggestionDelegate</name>
    <message>
        <source>Model</source>
        <translation>النموذج</translation>
    </message>
    <message>
        <source>Memory {percent}%</source>
        <translation>الذاكرة {percent}%</translation>
    </message>
    <message>
        <source>Was: {words}.</source>
        <translation>سابقًا: {words}.</translation>
    </message>
    <message>
        <source>Now: {words}.</source>
        <translation>الآن: {words}.</translation>
    </message>
</context>
<context>
    <name>SuggestionPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>الاقتراحات</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>استخدام الاقتراح</translation>
    </message>
    <message>
        <source>Close suggestions</source>
        <translation>إغلاق الاقتراحات</translation>
    </message>
    <message>
        <source>Looking for other wordings…</source>
        <translation>جارٍ البحث عن صياغات أخرى…</translation>
    </message>
    <message>
        <source>Similar in the translation memory</source>
        <translation>جمل مشابهة في ذاكرة الترجمة</translation>
    </message>
    <message>
        <source>Click a wording, or begin the sentence another way.</source>
        <translation>انقر على صياغة، أو ابدأ الجملة بطريقة أخرى.</translation>
    </message>
    <message>
        <source>The model has no other wording.</source>
        <translation>ليس لدى النموذج صياغة أخرى.</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Something went wrong inside Tolka ({error}).</source>
        <translation>حدث خطأ داخل Tolka ({error}).</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, report it with the log from the Help menu.</source>
        <translation>حاول مجددًا. إن تكرر الخطأ فأبلغ عنه مع إرفاق السجل من قائمة «مساعدة».</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>Swap languages</source>
        <translation>تبديل اللغتين</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>اكتشاف اللغة</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>الترجمة إلى</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>الأصل</translation>
    </message>
    <message>
        <source>Type or paste text, or paste a picture</source>
        <translation>اكتب نصًا أو الصقه، أو الصق صورة</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>الترجمة</translation>
    </message>
    <message>
        <source>Characters: {count}</source>
        <translation>الأحرف: {count}</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (مكتشَفة)</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>جارٍ الترجمة…</translation>
    </message>
    <message>
        <source>The translation model cannot translate the other way.</source>
        <translation>لا يستطيع نموذج الترجمة أن يترجم في الاتجاه المعاكس.</translation>
    </message>
    <message>
        <source>Waiting for the translation model</source>
        <translation>في انتظار نموذج الترجمة</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
</context>
<context>
    <name>TimingDialog</name>
    <message>
        <source>All subtitles</source>
        <translation>كل المقاطع</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>المقاطع المحددة</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>تطبيق</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>TimingMenu</name>
    <message>
        <source>Timing</source>
        <translation>التوقيت</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>البداية هنا</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>النهاية هنا</translation>
    </message>
    <message>
        <source>Fit to the sound</source>
        <translation>مزامنة مع الصوت</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>إطار للخلف</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>إطار للأمام</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>إزاحة…</translation>
    </message>
    <message>
        <source>Stretch between two points…</source>
        <translation>تمديد بين نقطتين…</translation>
    </message>
    <message>
        <source>Convert the frame rate…</source>
        <translation>تحويل معدل الإطارات…</translation>
    </message>
    <message>
        <source>Give fast subtitles the free time</source>
        <translation>منح المقاطع السريعة الوقت الشاغر</translation>
    </message>
    <message>
        <source>Break the lines automatically</source>
        <translation>كسر الأسطر تلقائيًا</translation>
    </message>
    <message>
        <source>No subtitle that is too fast has free time beside it.</source>
        <translation>لا يوجد وقت شاغر بجانب أي مقطع أسرع من اللازم.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>إزاحة</translation>
    </message>
    <message>
        <source>Stretch between two points</source>
        <translation>تمديد بين نقطتين</translation>
    </message>
    <message>
        <source>Convert the frame rate</source>
        <translation>تحويل معدل الإطارات</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Transcript</source>
        <translation>التفريغ</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>الترجمة المرئية</translation>
    </message>
    <message>
        <source>Choose the video…</source>
        <translation>اختيار الفيديو…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>الأصل</translation>
    </message>
    <message>
        <source>No video has this name</source>
        <translation>لا يوجد فيديو بهذا الاسم</translation>
    </message>
    <message>
        <source>{name} lacks your latest changes. Export it again.</source>
        <translation>لا يتضمن {name} آخر تغييراتك. صدّره مجددًا.</translation>
    </message>
    <message>
        <source>Choose the video</source>
        <translation>اختيار الفيديو</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>الموجة الصوتية</translation>
    </message>
</context>
<context>
    <name>WordDialog</name>
    <message>
        <source>Export to Word</source>
        <translation>تصدير إلى Word</translation>
    </message>
    <message>
        <source>Prose by speaker</source>
        <translation>فقرات حسب المتحدث</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>جدول</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Taken from the file. Check it.</source>
        <translation>مأخوذ من الملف. تحقق منه.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>التخطيط</translation>
    </message>
    <message>
        <source>A table has a time every few lines.</source>
        <translation>في الجدول يظهر الوقت كل بضعة أسطر.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>النص</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Check that its extension is right, or choose “Text encoding” under “More options”.</source>
        <translation>تأكد من صحة امتداده، أو اختر «ترميز النص» ضمن «خيارات إضافية».</translation>
    </message>
    <message>
        <source>The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose “Text encoding” under “More options”.</source>
        <translation>النص ليس بترميز UTF-8، وقد قُرئ بترميز {encoding}. إن ظهرت الحروف خاطئة فاختر «ترميز النص» ضمن «خيارات إضافية».</translation>
    </message>
    <message>
        <source>Choose “Text encoding” under “More options”.</source>
        <translation>اختر «ترميز النص» ضمن «خيارات إضافية».</translation>
    </message>
    <message>
        <source>Use “Replace existing files”, or choose another output folder.</source>
        <translation>استخدم «استبدال الملفات الموجودة»، أو اختر مجلدًا آخر للنتائج.</translation>
    </message>
    <message>
        <source>Choose one with “Translate into”, or ask for “Summary”.</source>
        <translation>اختر لغة في «الترجمة إلى»، أو اطلب «الملخص».</translation>
    </message>
    <message>
        <source>{name} has several audio tracks ({tracks}), and track {track} was transcribed. Choose another with “Audio track” under “More options”.</source>
        <translation>في {name} عدة مسارات صوتية ({tracks})، وقد فُرّغ المسار {track}. اختر غيره من «المسار الصوتي» ضمن «خيارات إضافية».</translation>
    </message>
    <message>
        <source>The Models page shows the other models.</source>
        <translation>تجد النماذج الأخرى في صفحة النماذج.</translation>
    </message>
    <message>
        <source>Choose a translation model in Settings.</source>
        <translation>اختر نموذج ترجمة من الإعدادات.</translation>
    </message>
    <message>
        <source>Check it on the Models page, and install it again if it is damaged.</source>
        <translation>افحصه في صفحة النماذج، وأعد تثبيته إن كان تالفًا.</translation>
    </message>
    <message>
        <source>{remedy} If the language was misjudged, name it with “From”.</source>
        <translation>{remedy} إن اكتُشفت اللغة خطأً فحدّدها في خانة «من».</translation>
    </message>
    <message>
        <source>This was done before with other options ({options}), and its text is used as it is. “Start over” on the Files page does it again.</source>
        <translation>نُفّذ هذا سابقًا بخيارات أخرى ({options})، ويُستخدم نصه كما هو. لتنفيذه مجددًا، اختر «البدء من جديد» في صفحة الملفات.</translation>
    </message>
    <message>
        <source>Or choose “Word file” under “More options”.</source>
        <translation>أو اختر «ملف Word» ضمن «خيارات إضافية».</translation>
    </message>
    <message>
        <source>Switch on “Speakers”.</source>
        <translation>فعّل خيار «المتحدثون».</translation>
    </message>
    <message>
        <source>Choose more formats in Settings.</source>
        <translation>اختر صيغًا إضافية من الإعدادات.</translation>
    </message>
    <message>
        <source>Choose another with “Name”.</source>
        <translation>اختر اسمًا آخر في خانة «الاسم».</translation>
    </message>
    <message>
        <source>The Models page shows which are.</source>
        <translation>تجد النماذج المثبَّتة في صفحة النماذج.</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>أزله أولًا، أو اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and import it again.</source>
        <translation>أزله من صفحة النماذج، ثم أعد استيراده.</translation>
    </message>
    <message>
        <source>Remove it on the Models page and install it again.</source>
        <translation>أزله من صفحة النماذج، ثم أعد تثبيته.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>أي عدد</translation>
    </message>
    <message>
        <source>For more languages and better translations, install the translator “Most languages” on the Models page.</source>
        <translation>للحصول على لغات أكثر وترجمات أفضل، ثبّت المترجم «الأشمل للغات» من صفحة النماذج.</translation>
    </message>
    <message>
        <source>In Settings, switch off “Work offline” or choose an installed model. Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>في الإعدادات، أوقف «العمل دون اتصال» أو اختر نموذجًا مثبَّتًا. أو انقل النموذج من حاسوب آخر بزر «استيراد» في صفحة النماذج.</translation>
    </message>
    <message>
        <source>Choose the speech model “Most languages” in Settings, or a translation into English in place of “Straight into English”.</source>
        <translation>اختر نموذج الكلام «الأشمل للغات» من الإعدادات، أو اختر الترجمة إلى الإنجليزية بدلًا من خيار «إلى الإنجليزية مباشرة».</translation>
    </message>
    <message>
        <source>In Settings, set “How speech is worked out” to “Automatic”, or choose the speech model “Most languages”.</source>
        <translation>في الإعدادات، اضبط «طريقة استنتاج الكلام» على «تلقائي»، أو اختر نموذج الكلام «الأشمل للغات».</translation>
    </message>
    <message>
        <source>{known} For others, choose the speech model “Most languages” in Settings.</source>
        <translation>{known} لغيرها من اللغات، اختر نموذج الكلام «الأشمل للغات» من الإعدادات.</translation>
    </message>
    <message>
        <source>Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>أو انقل النموذج من حاسوب آخر بزر «استيراد» في صفحة النماذج.</translation>
    </message>
    <message>
        <source>This speech model has only one way of working out speech.</source>
        <translation>ليس لنموذج الكلام هذا إلا طريقة واحدة لاستنتاج الكلام.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because {host} refused the download of the usual one.</source>
        <translation>لا يتوفر إلا المترجم من الإنجليزية، لأن {host} رفض تنزيل المترجم المعتاد.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one is not installed and Tolka is offline.</source>
        <translation>لا يتوفر إلا المترجم من الإنجليزية، لأن المترجم المعتاد غير مثبَّت ولأن Tolka يعمل دون اتصال.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one could not be downloaded.</source>
        <translation>لا يتوفر إلا المترجم من الإنجليزية، إذ تعذر تنزيل المترجم المعتاد.</translation>
    </message>
    <message>
        <source>Downloading the model {name} ({size}, {licence} licence).</source>
        <translation>جارٍ تنزيل النموذج {name} ({size}، ترخيص {licence}).</translation>
    </message>
    <message>
        <source>Leave “Name” and “Based on” as they were.</source>
        <translation>اترك «الاسم» و«مبني على» كما كانا.</translation>
    </message>
    <message>
        <source>A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between them.</source>
        <translation>يتكون الاسم من أحرف لاتينية صغيرة وأرقام لا يزيد عددها على 64، ويمكن أن تفصل بينها نقاط أو شرطات أو _.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose the model that it was trained from.</source>
        <translation>في خانة «مبني على»، اختر النموذج الذي دُرّب انطلاقًا منه.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose “Detect”.</source>
        <translation>في خانة «مبني على»، اختر «اكتشاف تلقائي».</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model {name} on the Models page and install it again.</source>
        <translation>حدّث Tolka، أو أزل النموذج {name} من صفحة النماذج ثم أعد تثبيته.</translation>
    </message>
    <message>
        <source>Copy it again, or make a new one with “Save for another computer”.</source>
        <translation>انسخه مجددًا، أو أنشئ ملفًا جديدًا بزر «حفظ لحاسوب آخر».</translation>
    </message>
    <message>
        <source>Install the model {name} on the Models page.</source>
        <translation>ثبّت النموذج {name} من صفحة النماذج.</translation>
    </message>
    <message>
        <source>A model could not be downloaded. Try again, or bring it over from another computer, with “Import” on the Models page.</source>
        <translation>تعذر تنزيل أحد النماذج. حاول مجددًا، أو انقله من حاسوب آخر بزر «استيراد» في صفحة النماذج.</translation>
    </message>
    <message>
        <source>Only the translator from English is available.</source>
        <translation>لا يتوفر إلا المترجم من الإنجليزية.</translation>
    </message>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>لا متحدثين</numerusform>
            <numerusform>متحدث واحد</numerusform>
            <numerusform>متحدثان</numerusform>
            <numerusform>%n متحدثين</numerusform>
            <numerusform>%n متحدثًا</numerusform>
            <numerusform>%n متحدث</numerusform>
        </translation>
    </message>
    <message>
        <source>You have checked this translation</source>
        <translation>لقد دقّقت هذه الترجمة</translation>
    </message>
    <message>
        <source>From the translation memory</source>
        <translation>من ذاكرة الترجمة</translation>
    </message>
    <message>
        <source>Partly from the translation memory</source>
        <translation>جزئيًا من ذاكرة الترجمة</translation>
    </message>
    <message>
        <source>Speech that could not be made out</source>
        <translation>كلام تعذر فهمه</translation>
    </message>
    <message>
        <source>Seems to be spoken in another language</source>
        <translation>يبدو أنه قيل بلغة أخرى</translation>
    </message>
    <message>
        <source>Hard to hear</source>
        <translation>يصعب سماعه</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>فيه تكرار</translation>
    </message>
    <message>
        <source>The numbers differ</source>
        <translation>الأرقام مختلفة</translation>
    </message>
    <message>
        <source>May lack a part, or is much too long</source>
        <translation>قد ينقصه جزء، أو هو أطول من اللازم بكثير</translation>
    </message>
    <message>
        <source>Still in the original language</source>
        <translation>لا يزال باللغة الأصلية</translation>
    </message>
    <message>
        <source>Seems to be in another language</source>
        <translation>يبدو أنه بلغة أخرى</translation>
    </message>
    <message>
        <source>The original has changed since it was translated</source>
        <translation>تغيّر الأصل منذ ترجمته</translation>
    </message>
    <message>
        <source>Put together from parts</source>
        <translation>مجمَّع من أجزاء</translation>
    </message>
    <message>
        <source>The model cannot read or write one of its words</source>
        <translation>لا يستطيع النموذج قراءة إحدى كلماته أو كتابتها</translation>
    </message>
    <message>
        <source>The glossary&apos;s wording may be missing</source>
        <translation>قد تنقصه الصياغة الواردة في المسرد</translation>
    </message>
    <message>
        <source>Taken from a similar sentence: check the differences</source>
        <translation>مأخوذ من جملة مشابهة: تحقق من الفروق</translation>
    </message>
    <message>
        <source>A number may have been misread</source>
        <translation>ربما قُرئ أحد الأرقام خطأً</translation>
    </message>
    <message>
        <source>A word may have been misread</source>
        <translation>ربما قُرئت إحدى الكلمات خطأً</translation>
    </message>
    <message>
        <source>Does not fit on the page</source>
        <translation>لا تتسع له الصفحة</translation>
    </message>
    <message>
        <source>No font has some of its letters</source>
        <translation>بعض حروفه غير موجود في أي خط</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>أسرع من أن يُقرأ</translation>
    </message>
    <message>
        <source>On screen too briefly</source>
        <translation>مدة ظهوره أقصر من اللازم</translation>
    </message>
    <message>
        <source>On screen too long</source>
        <translation>مدة ظهوره أطول من اللازم</translation>
    </message>
    <message>
        <source>A line is too wide</source>
        <translation>أحد أسطره أطول من اللازم</translation>
    </message>
    <message>
        <source>Too many lines</source>
        <translation>أسطره أكثر من اللازم</translation>
    </message>
    <message>
        <source>Overlaps its neighbour</source>
        <translation>يتداخل مع مقطع مجاور</translation>
    </message>
</context>
<context>
    <name>_PagePicture</name>
    <message>
        <source>The page</source>
        <translation>الصفحة</translation>
    </message>
    <message>
        <source>Click for the whole page, and again for the paragraph</source>
        <translation>انقر لعرض الصفحة كاملة، وانقر مجددًا لعرض الفقرة</translation>
    </message>
</context>
<context>
    <name>_RowPainter</name>
    <message>
        <source>And {count} more.</source>
        <translation>وغير ذلك: {count}.</translation>
    </message>
    <message>
        <source>Translation: {languages}</source>
        <translation>الترجمة: {languages}</translation>
    </message>
</context>
</TS>
