<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>Listening to the line again…</source>
        <translation>Строка расшифровывается заново…</translation>
    </message>
    <message>
        <source>Translating the line again…</source>
        <translation>Строка переводится заново…</translation>
    </message>
    <message>
        <source>Speakers cannot be found, as the sound of this session was not kept.</source>
        <translation>Определить говорящих нельзя: звук этого сеанса не сохранён.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Экспорт завершён.</translation>
    </message>
    <message>
        <source>“{term}” is in the glossary “{name}”.</source>
        <translation>Термин «{term}» теперь в глоссарии «{name}».</translation>
    </message>
    <message>
        <source>The subtitles fit the sound as they are.</source>
        <translation>Субтитры и так совпадают со звуком.</translation>
    </message>
    <message>
        <source>The first moved by {first:+.2f} s, and the last by {last:+.2f} s.</source>
        <translation>Первый субтитр сдвинут на {first:+.2f} с, последний — на {last:+.2f} с.</translation>
    </message>
    <message>
        <source>Fitted to the sound.</source>
        <translation>Субтитры подогнаны под звук.</translation>
    </message>
    <message>
        <source>You changed the text meanwhile, so it stays as it is.</source>
        <translation>За это время вы изменили текст, поэтому он останется как есть.</translation>
    </message>
    <message>
        <source>No speech was made out, so the line stays as it is.</source>
        <translation>Речь разобрать не удалось, поэтому строка останется как есть.</translation>
    </message>
    <message>
        <source>The speech model heard the same words again.</source>
        <translation>Речевая модель снова услышала те же слова.</translation>
    </message>
    <message>
        <source>The translation came out the same again.</source>
        <translation>Перевод снова получился таким же.</translation>
    </message>
    <message>
        <source>The machine-written summary is ready.</source>
        <translation>Автоматическая сводка готова.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Показать в папке</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>From</source>
        <translation>С языка</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Определить язык</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Перевести на</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Без перевода</translation>
    </message>
    <message>
        <source>Add another language</source>
        <translation>Добавить ещё язык</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Ещё параметры</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Говорящие</translation>
    </message>
    <message>
        <source>Tell who says what, as in an interview</source>
        <translation>Различать, кто что говорит, например в интервью</translation>
    </message>
    <message>
        <source>Number of speakers</source>
        <translation>Число говорящих</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Выбрать её</translation>
    </message>
    <message>
        <source>For {language}, there is a faster speech model with fewer mistakes.</source>
        <translation>Для этого языка ({language}) есть речевая модель быстрее и точнее.</translation>
    </message>
    <message>
        <source>More options ({count})</source>
        <translation>Ещё параметры ({count})</translation>
    </message>
</context>
<context>
    <name>CommandBar</name>
    <message>
        <source>Review</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Open result</source>
        <translation>Открыть результат</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Показать в папке</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Заменить файлы</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Запустить снова</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Начать заново…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Убрать из списка</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Версии</translation>
    </message>
    <message>
        <source>Locate file…</source>
        <translation>Указать файл…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>live captions</source>
        <translation>живые субтитры</translation>
    </message>
    <message>
        <source>In use: {date}</source>
        <translation>Текущая: {date}</translation>
    </message>
    <message>
        <source>Restore {date}</source>
        <translation>Восстановить: {date}</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>с исправлениями</translation>
    </message>
    <message>
        <source>not corrected</source>
        <translation>без исправлений</translation>
    </message>
    <message>
        <source>That version is in use again.</source>
        <translation>Эта версия снова стала текущей.</translation>
    </message>
    <message>
        <source>That version is in use again, and its files are written.</source>
        <translation>Эта версия снова стала текущей, её файлы записаны.</translation>
    </message>
    <message>
        <source>{name} has its file again.</source>
        <translation>Файл для «{name}» снова найден.</translation>
    </message>
    <message>
        <source>Delete the selected entries ({count})?</source>
        <translation>Удалить выбранные элементы ({count})?</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Удалить «{name}»?</translation>
    </message>
    <message>
        <source>Delete this live session?</source>
        <translation>Удалить этот сеанс субтитров?</translation>
    </message>
    <message>
        <source>Your originals and the files that Tolka wrote stay.</source>
        <translation>Ваши файлы и созданные из этого текста результаты останутся.</translation>
    </message>
    <message>
        <source>The text goes with its corrections and earlier versions, for good.</source>
        <translation>Текст будет удалён навсегда вместе с исправлениями и прежними версиями.</translation>
    </message>
    <message>
        <source>The text, and any sound kept with a live session, go for good.</source>
        <translation>Текст и сохранённый звук сеанса субтитров будут удалены навсегда.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then delete.</source>
        <translation>Дождитесь конца работы или отмените её, затем удалите.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka ещё работает.</translation>
    </message>
</context>
<context>
    <name>DevicePicker</name>
    <message>
        <source>Sound input</source>
        <translation>Источник звука</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Источник по умолчанию</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name} (не подключено)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Tolka is still working. Stop and quit?</source>
        <translation>Tolka ещё работает. Остановить и выйти?</translation>
    </message>
    <message>
        <source>Unfinished files continue when you open Tolka again.</source>
        <translation>Обработка незавершённых файлов продолжится при следующем запуске Tolka.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Остановить и выйти</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Продолжить работу</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Журнал пуст.</translation>
    </message>
    <message>
        <source>The log is in this file:</source>
        <translation>Журнал находится в этом файле:</translation>
    </message>
    <message>
        <source>Transcribes and translates on your own computer. The network is used only to download models.

Free software, built with Qt, FFmpeg, LiteRT and CTranslate2.</source>
        <translation>Расшифровывает и переводит прямо на вашем компьютере. Сеть нужна только для скачивания моделей.

Свободная программа, созданная с помощью Qt, FFmpeg, LiteRT и CTranslate2.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
</context>
<context>
    <name>DoubtStepper</name>
    <message>
        <source>Tolka marks where it was unsure. It misses some errors.</source>
        <translation>Tolka помечает места, в которых сомневается. Некоторых ошибок она не замечает.</translation>
    </message>
    <message>
        <source>Previous doubt</source>
        <translation>Предыдущая пометка</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Следующая пометка</translation>
    </message>
    <message>
        <source>{count} to check</source>
        <translation>Проверить: {count}</translation>
    </message>
    <message>
        <source>No marks. Errors may remain</source>
        <translation>Пометок нет. Ошибки возможны</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>{name}  ·  {size}  ·  {licence} licence</source>
        <translation>{name}  ·  {size}  ·  лицензия {licence}</translation>
    </message>
    <message>
        <source>After that, Tolka carries on and works without the internet.</source>
        <translation>После этого Tolka продолжит и будет работать без интернета.</translation>
    </message>
    <message>
        <source>This needs a one-time download of {size}</source>
        <translation>Для этого нужно один раз скачать {size}</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is in the translation memory.</source>
        <translation>Предложение сохранено в памяти переводов.</translation>
    </message>
</context>
<context>
    <name>DropWindow</name>
    <message>
        <source>Recordings, videos, documents and whole folders</source>
        <translation>Записи, видео, документы и целые папки</translation>
    </message>
    <message>
        <source>Drop to add</source>
        <translation>Отпустите, чтобы добавить</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Looks right</source>
        <translation>Всё верно</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Расшифровать снова</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>Перевести снова</translation>
    </message>
    <message>
        <source>Show as subtitles</source>
        <translation>Показать как субтитры</translation>
    </message>
    <message>
        <source>Update the translations of changed lines</source>
        <translation>Обновить переводы изменённых строк</translation>
    </message>
    <message>
        <source>Update translations ({count})</source>
        <translation>Обновить переводы ({count})</translation>
    </message>
    <message>
        <source>There are no lines in this result.</source>
        <translation>В этом результате нет строк.</translation>
    </message>
    <message>
        <source>Double-click to correct. Shift+Enter breaks the line.</source>
        <translation>Двойной щелчок — исправить. Shift+Enter — перенос строки.</translation>
    </message>
    <message>
        <source>Double-click a line to correct it.</source>
        <translation>Дважды щёлкните строку, чтобы исправить её.</translation>
    </message>
    <message>
        <source>Click a line to hear it. Double-click to correct it.</source>
        <translation>Щелчок по строке — прослушать, двойной щелчок — исправить.</translation>
    </message>
    <message>
        <source>Double-click a sentence to correct it.</source>
        <translation>Дважды щёлкните предложение, чтобы исправить его.</translation>
    </message>
    <message>
        <source>Double-click a translation to correct it.</source>
        <translation>Дважды щёлкните перевод, чтобы исправить его.</translation>
    </message>
    <message>
        <source>Replaced once.</source>
        <translation>Выполнена одна замена.</translation>
    </message>
    <message>
        <source>Replacements made: {count}.</source>
        <translation>Выполнено замен: {count}.</translation>
    </message>
    <message>
        <source>In the glossary, “{term}” is expected in new recordings and never translated.</source>
        <translation>Если добавить «{term}» в глоссарий, Tolka будет ожидать этот термин в новых записях и не станет его переводить.</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>Добавить в глоссарий</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Check that it plays in a media player, or export it again as WAV or MP3.</source>
        <translation>Проверьте, воспроизводится ли файл в проигрывателе, или экспортируйте его заново в WAV или MP3.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>Файл {name} пуст.</translation>
    </message>
    <message>
        <source>Copy or record it again.</source>
        <translation>Скопируйте или запишите его заново.</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translation>Не удаётся открыть {name}: {reason}.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Проверьте путь и права доступа.</translation>
    </message>
    <message>
        <source>{name} is a playlist, and a recording must be one file.</source>
        <translation>{name} — это список воспроизведения, а запись должна быть одним файлом.</translation>
    </message>
    <message>
        <source>Choose the files that it lists.</source>
        <translation>Выберите перечисленные в нём файлы.</translation>
    </message>
    <message>
        <source>{name} is not audio or video, or is too damaged to open.</source>
        <translation>Файл {name} не содержит аудио или видео либо повреждён так, что его не открыть.</translation>
    </message>
    <message>
        <source>{name} holds no readable sound.</source>
        <translation>В файле {name} нет звука, который можно прочитать.</translation>
    </message>
    <message>
        <source>{name} has no audio track.</source>
        <translation>В файле {name} нет звуковой дорожки.</translation>
    </message>
    <message>
        <source>Choose a file with sound.</source>
        <translation>Выберите файл со звуком.</translation>
    </message>
    <message>
        <source>There is no audio track {track}.</source>
        <translation>Звуковой дорожки {track} нет.</translation>
    </message>
    <message>
        <source>Tracks count from 1.</source>
        <translation>Дорожки нумеруются с 1.</translation>
    </message>
    <message>
        <source>{name} has no audio track {track}.</source>
        <translation>В файле {name} нет звуковой дорожки {track}.</translation>
    </message>
    <message>
        <source>Its tracks are {tracks}.</source>
        <translation>Его дорожки: {tracks}.</translation>
    </message>
    <message>
        <source>{name} uses an audio codec that is unknown.</source>
        <translation>В файле {name} используется неизвестный аудиокодек.</translation>
    </message>
    <message>
        <source>The readable part ends at {end}.</source>
        <translation>Читаемая часть заканчивается на отметке {end}.</translation>
    </message>
    <message>
        <source>{name} is unfinished: its header and its size disagree. {read}</source>
        <translation>Файл {name} не дописан: его заголовок не соответствует размеру. {read}</translation>
    </message>
    <message>
        <source>{name} should last {promised} but is damaged. {read}</source>
        <translation>Файл {name} должен длиться {promised}, но он повреждён. {read}</translation>
    </message>
    <message>
        <source>{name} is damaged at {damage}. {read}</source>
        <translation>Файл {name} повреждён на отметке {damage}. {read}</translation>
    </message>
    <message>
        <source>{name} is unfinished: its end is missing. {read}</source>
        <translation>Файл {name} не дописан: у него нет конца. {read}</translation>
    </message>
    <message>
        <source>Allow Tolka or your terminal in System Settings &gt; Privacy &amp; Security &gt; Microphone.</source>
        <translation>Разрешите доступ для Tolka или терминала: Системные настройки &gt; Конфиденциальность и безопасность &gt; Микрофон.</translation>
    </message>
    <message>
        <source>Allow desktop apps in Settings &gt; Privacy &amp; security &gt; Microphone.</source>
        <translation>Разрешите доступ классическим приложениям: Параметры &gt; Конфиденциальность и защита &gt; Микрофон.</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>Выберите из списка: {names}.</translation>
    </message>
    <message>
        <source>Permission to use the microphone was refused.</source>
        <translation>В доступе к микрофону отказано.</translation>
    </message>
    <message>
        <source>No microphone or other sound input was found.</source>
        <translation>Не найден ни микрофон, ни другой источник звука.</translation>
    </message>
    <message>
        <source>Connect one, and check that it is enabled in the system&apos;s sound settings.</source>
        <translation>Подключите его и проверьте, включён ли он в системных настройках звука.</translation>
    </message>
    <message>
        <source>{name} has {channels} channels, and the limit is {most}.</source>
        <translation>Число каналов в файле {name} — {channels}, а предел — {most}.</translation>
    </message>
    <message>
        <source>Export the channels that hold the speech as a new file.</source>
        <translation>Экспортируйте каналы с речью в новый файл.</translation>
    </message>
    <message>
        <source>{name} states a sample rate of {rate} Hz, and the limits are {lowest} and {highest} Hz.</source>
        <translation>В файле {name} указана частота дискретизации {rate} Гц, а допустима от {lowest} до {highest} Гц.</translation>
    </message>
    <message>
        <source>Its header may be damaged. Export it again as WAV or MP3.</source>
        <translation>Возможно, его заголовок повреждён. Экспортируйте файл заново в WAV или MP3.</translation>
    </message>
    <message>
        <source>The timestamps of {name} skip {hours} hours, and the limit is {most}.</source>
        <translation>В метках времени файла {name} есть пропуск в {hours} ч, а предел — {most} ч.</translation>
    </message>
    <message>
        <source>Export its sound as WAV, which has no timestamps.</source>
        <translation>Экспортируйте его звук в WAV: в этом формате нет меток времени.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped.</source>
        <translation>Источник звука «{name}» перестал работать.</translation>
    </message>
    <message>
        <source>Check its connection, and start again.</source>
        <translation>Проверьте его подключение и начните снова.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; cannot be opened ({error}).</source>
        <translation>Не удаётся открыть источник звука «{name}» ({error}).</translation>
    </message>
    <message>
        <source>Close other programs that are using it, or choose another input.</source>
        <translation>Закройте другие программы, которые его используют, или выберите другой источник.</translation>
    </message>
    <message>
        <source>Sound cannot be played: there is no working output device.</source>
        <translation>Не удаётся воспроизвести звук: нет работающего устройства вывода.</translation>
    </message>
    <message>
        <source>Connect speakers or headphones, and check the system&apos;s sound settings.</source>
        <translation>Подключите колонки или наушники и проверьте системные настройки звука.</translation>
    </message>
    <message>
        <source>The PortAudio library, which Tolka needs for sound, is missing.</source>
        <translation>Отсутствует библиотека PortAudio, которая нужна Tolka для работы со звуком.</translation>
    </message>
    <message>
        <source>The sound system could not be started: {error}.</source>
        <translation>Не удалось запустить звуковую систему: {error}.</translation>
    </message>
    <message>
        <source>Check that other programs can play and record sound.</source>
        <translation>Проверьте, могут ли другие программы воспроизводить и записывать звук.</translation>
    </message>
    <message>
        <source>The GPU cannot be used ({error}). Using the CPU instead.</source>
        <translation>Не удаётся использовать видеокарту ({error}). Вместо неё работает процессор.</translation>
    </message>
    <message>
        <source>This is not a readable {kind} file: {detail}.</source>
        <translation>Не удаётся прочитать файл как {kind}: {detail}.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it again from the program that made it.</source>
        <translation>Проверьте расширение файла или сохраните его заново в программе, в которой он создан.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>Файл защищён паролем.</translation>
    </message>
    <message>
        <source>Open it and save a copy without the password.</source>
        <translation>Откройте его и сохраните копию без пароля.</translation>
    </message>
    <message>
        <source>The file is in an old binary Office format, whatever its extension says.</source>
        <translation>Несмотря на расширение, это файл в старом двоичном формате Office.</translation>
    </message>
    <message>
        <source>Open it in your office program and save it as {kind}.</source>
        <translation>Откройте его в офисной программе и сохраните как {kind}.</translation>
    </message>
    <message>
        <source>it is cut short or of another type</source>
        <translation>он обрезан или относится к другому типу</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>он пуст</translation>
    </message>
    <message>
        <source>Allow the microphone in your system&apos;s settings, or join the “audio” user group.</source>
        <translation>Разрешите доступ к микрофону в настройках системы или добавьте себя в группу пользователей «audio».</translation>
    </message>
    <message>
        <source>More than one input matches &apos;{wanted}&apos;.</source>
        <translation>Названию «{wanted}» соответствует несколько источников звука.</translation>
    </message>
    <message>
        <source>There is no input called &apos;{wanted}&apos;.</source>
        <translation>Источника звука с названием «{wanted}» нет.</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Звук компьютера</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Источник по умолчанию</translation>
    </message>
    <message>
        <source>Computer sound: {source}</source>
        <translation>Звук компьютера: {source}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>отсутствует {name}</translation>
    </message>
    <message>
        <source>Unpacked, the part {name}</source>
        <translation>В распакованном виде часть {name}</translation>
    </message>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>В файле {count} часть, а предел — {max_archive_members}.</numerusform>
            <numerusform>В файле {count} части, а предел — {max_archive_members}.</numerusform>
            <numerusform>В файле {count} частей, а предел — {max_archive_members}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpacked, the file</source>
        <translation>В распакованном виде файл</translation>
    </message>
    <message>
        <source>it uses a compression that the format does not allow</source>
        <translation>в нём используется сжатие, недопустимое в этом формате</translation>
    </message>
    <message>
        <source>{name} is damaged</source>
        <translation>часть {name} повреждена</translation>
    </message>
    <message>
        <source>it holds a document of another type</source>
        <translation>в нём документ другого типа</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of {max_pdf_pages} pages.</source>
        <translation>Число страниц в PDF превышает предел ({max_pdf_pages}).</translation>
    </message>
    <message>
        <source>Save the document again from the program that made it.</source>
        <translation>Сохраните документ заново в программе, в которой он создан.</translation>
    </message>
    <message>
        <source>The part {name} is damaged at line {lineno}.</source>
        <translation>Часть {name} повреждена в строке {lineno}.</translation>
    </message>
    <message>
        <source>The part {name} declares XML entities, which are not loaded.</source>
        <translation>В части {name} объявлены сущности XML, а они не загружаются.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a known text encoding.</source>
        <translation>Кодировка текста «{name}» неизвестна.</translation>
    </message>
    <message>
        <source>Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.</source>
        <translation>Укажите в --encoding название кодировки, например utf-8, cp1252, cp1251 или shift_jis.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>The file is not valid {encoding} text.</source>
        <translation>Файл не является правильным текстом в кодировке {encoding}.</translation>
    </message>
    <message>
        <source>The file does not hold text in any encoding that could be recognised.</source>
        <translation>В файле нет текста в кодировке, которую удалось бы распознать.</translation>
    </message>
    <message>
        <source>This is the lock file of a document that is open in an office program.</source>
        <translation>Это файл блокировки документа, открытого в офисной программе.</translation>
    </message>
    <message>
        <source>Choose the document itself.</source>
        <translation>Выберите сам документ.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать файл: {reason}.</translation>
    </message>
    <message>
        <source>Check that it exists and that you may open it.</source>
        <translation>Проверьте, существует ли он и есть ли у вас право его открывать.</translation>
    </message>
    <message>
        <source>A {suffix} file is a playlist, and a recording must be one file.</source>
        <translation>Файл {suffix} — это список воспроизведения, а запись должна быть одним файлом.</translation>
    </message>
    <message>
        <source>{suffix} is an old Office format, which Tolka does not read.</source>
        <translation>{suffix} — старый формат Office, Tolka его не читает.</translation>
    </message>
    <message>
        <source>Open the file in your office program and save it as {newer}.</source>
        <translation>Откройте файл в офисной программе и сохраните как {newer}.</translation>
    </message>
    <message>
        <source>Tolka does not read {suffix} files.</source>
        <translation>Tolka не читает файлы {suffix}.</translation>
    </message>
    <message>
        <source>Tolka does not read files without an extension.</source>
        <translation>Tolka не читает файлы без расширения.</translation>
    </message>
    <message>
        <source>Save it in one of these formats: {formats}.</source>
        <translation>Сохраните файл в одном из этих форматов: {formats}.</translation>
    </message>
    <message>
        <source>Split it into smaller documents.</source>
        <translation>Разделите документ на несколько поменьше.</translation>
    </message>
    <message>
        <source>{subject} is {megabytes} MB, over the limit of {limit} MB.</source>
        <translation>{subject} занимает {megabytes} МБ, а предел — {limit} МБ.</translation>
    </message>
    <message>
        <source>The document&apos;s markup is nested more than {limit} levels deep.</source>
        <translation>Глубина вложенности в разметке документа превышает предел ({limit}).</translation>
    </message>
    <message>
        <source>Save it again from the program that made it, or simplify it.</source>
        <translation>Сохраните его заново в программе, в которой он создан, или упростите.</translation>
    </message>
    <message>
        <source>it names no book</source>
        <translation>в нём не указана книга</translation>
    </message>
    <message>
        <source>The book is protected by DRM, so its text cannot be read.</source>
        <translation>Книга защищена DRM, поэтому её текст нельзя прочитать.</translation>
    </message>
    <message>
        <source>Use a copy that was published without DRM.</source>
        <translation>Возьмите экземпляр, изданный без DRM.</translation>
    </message>
    <message>
        <source>A drop cap that is a picture becomes a letter where the translation begins with another.</source>
        <translation>Буквица в виде рисунка заменяется обычной буквой, если перевод начинается с другой буквы.</translation>
    </message>
    <message>
        <source>Part of the document is an imported file that stays untranslated until Word saves it.</source>
        <translation>Часть документа — импортированный файл. Он не будет переведён, пока документ не сохранят в Word.</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>оглавление</translation>
    </message>
    <message>
        <source>page references</source>
        <translation>ссылки на страницы</translation>
    </message>
    <message>
        <source>These fields may need updating in Word (right-click, Update Field): {fields}.</source>
        <translation>Возможно, эти поля нужно обновить в Word (правая кнопка мыши, «Обновить поле»): {fields}.</translation>
    </message>
    <message>
        <source>Text that formulas, lists or filters depend on was left as it is: {places}.</source>
        <translation>Текст, от которого зависят формулы, списки или фильтры, оставлен как есть: {places}.</translation>
    </message>
    <message>
        <source>{named} and more</source>
        <translation>{named} и другие</translation>
    </message>
    <message>
        <source>The PDF has no text layer: it is probably a scan.</source>
        <translation>В PDF нет текстового слоя: вероятно, это скан.</translation>
    </message>
    <message>
        <source>Give it to Tolka as a file, which recognises its text.</source>
        <translation>Передайте его в Tolka как файл, и текст будет распознан.</translation>
    </message>
    <message>
        <source>These pages have no text layer, perhaps being scans, and were left out: {listed}.</source>
        <translation>Эти страницы пропущены, так как на них нет текстового слоя (возможно, это сканы): {listed}.</translation>
    </message>
    <message>
        <source>Text that is blacked out, invisible or off the page is not translated. It is on these pages: {listed}. A translated PDF still holds it, as the original does.</source>
        <translation>Закрашенный, невидимый и выходящий за край страницы текст не переводится. Он есть на этих страницах: {listed}. В переведённом PDF он остаётся, как и в оригинале.</translation>
    </message>
    <message>
        <source>A watermark is not translated, and a Word file leaves it out. It is on these pages: {listed}.</source>
        <translation>Водяной знак не переводится и не попадает в файл Word. Он есть на этих страницах: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s page numbers are left out, as the Word file has pages of its own.</source>
        <translation>Номера страниц из PDF опущены: в файле Word своя разбивка на страницы.</translation>
    </message>
    <message>
        <source>The PDF&apos;s line numbers are left out, as the Word file has lines of its own.</source>
        <translation>Номера строк из PDF опущены: в файле Word своя разбивка на строки.</translation>
    </message>
    <message>
        <source>Of the PDF&apos;s changing headers and footers, the most frequent were kept.</source>
        <translation>Из меняющихся колонтитулов PDF оставлены самые частые.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue at line {number}.</source>
        <translation>В каталоге gettext ошибка в строке {number}.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue.</source>
        <translation>Файл не является правильным каталогом gettext.</translation>
    </message>
    <message>
        <source>Correct it; `msgfmt --check` lists its faults.</source>
        <translation>Исправьте его; список ошибок покажет `msgfmt --check`.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>он обрезан</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>он повреждён</translation>
    </message>
    <message>
        <source>The picture has {columns} × {rows} pixels, over the limit of {limit} million.</source>
        <translation>Размер изображения в пикселях — {columns} × {rows}, это больше предела в {limit} млн.</translation>
    </message>
    <message>
        <source>Save a smaller copy: 300 dpi is enough for reading.</source>
        <translation>Сохраните уменьшенную копию: для распознавания достаточно 300 dpi.</translation>
    </message>
    <message>
        <source>it uses a rare kind of JPEG compression</source>
        <translation>в нём используется редкий вид сжатия JPEG</translation>
    </message>
    <message>
        <source>it is a BigTIFF</source>
        <translation>это BigTIFF</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>Число страниц в файле превышает предел ({most}).</translation>
    </message>
    <message>
        <source>it uses a rare kind of compression</source>
        <translation>в нём используется редкий вид сжатия</translation>
    </message>
    <message>
        <source>it is stored in tiles</source>
        <translation>изображение в нём разбито на плитки</translation>
    </message>
    <message>
        <source>it is an animation</source>
        <translation>это анимация</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Скопируйте или скачайте его заново.</translation>
    </message>
    <message>
        <source>This is a HEIC or AVIF picture.</source>
        <translation>Это изображение в формате HEIC или AVIF.</translation>
    </message>
    <message>
        <source>Export it as JPEG or PNG.</source>
        <translation>Экспортируйте его в JPEG или PNG.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or TIFF picture.</source>
        <translation>Это не изображение JPEG, PNG, WebP или TIFF.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it in one of these formats.</source>
        <translation>Проверьте расширение файла или сохраните его в одном из этих форматов.</translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>В {count} строке диалога не хватает полей, начиная со строки {number}. Такие строки скопированы без перевода.</numerusform>
            <numerusform>В {count} строках диалога не хватает полей, начиная со строки {number}. Они скопированы без перевода.</numerusform>
            <numerusform>В {count} строках диалога не хватает полей, начиная со строки {number}. Они скопированы без перевода.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no {format_name} cues.</source>
        <translation>В файле нет субтитров {format_name}.</translation>
    </message>
    <message>
        <source>Check that its extension is right. If it is plain text, rename it to .txt.</source>
        <translation>Проверьте расширение файла. Если это обычный текст, смените расширение на .txt.</translation>
    </message>
    <message>
        <source>The text of {place} has more than {max_cue_characters} characters.</source>
        <translation>Число символов в тексте ({place}) превышает {max_cue_characters}.</translation>
    </message>
    <message>
        <source>Check the times of the cues after it, or translate the file as .txt.</source>
        <translation>Проверьте время следующих за ним субтитров или переведите файл как .txt.</translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>Не удаётся прочитать время {count} субтитра, начиная со строки {number}. Оно скопировано как есть.</numerusform>
            <numerusform>Не удаётся прочитать время {count} субтитров, начиная со строки {number}. Оно скопировано как есть.</numerusform>
            <numerusform>Не удаётся прочитать время {count} субтитров, начиная со строки {number}. Оно скопировано как есть.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another process that is working on it.</source>
        <translation>Ожидание другого процесса, который занят этим же.</translation>
    </message>
    <message>
        <source>The model {name} is not installed.</source>
        <translation>Модель {name} не установлена.</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>Сначала установите её.</translation>
    </message>
    <message>
        <source>A model that this needs has not been downloaded.</source>
        <translation>Нужная для этого модель не скачана.</translation>
    </message>
    <message>
        <source>Try again, and agree to the download.</source>
        <translation>Попробуйте ещё раз и согласитесь на скачивание.</translation>
    </message>
    <message>
        <source>Not downloaded: {names}.</source>
        <translation>Не скачано: {names}.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or choose a smaller model.</source>
        <translation>Недостаточно памяти. Закройте другие программы или выберите модель поменьше.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {reason}. Check that the disk has room and that you may write there, then try again.</source>
        <translation>{file} не удаётся использовать: {reason}. Проверьте, есть ли место на диске и право на запись, и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Один из файлов</translation>
    </message>
    <message>
        <source>Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.</source>
        <translation>В Tolka произошла внутренняя ошибка ({fault}). Пожалуйста, сообщите о ней и приложите файл журнала {log}.</translation>
    </message>
    <message>
        <source>“{text}” stands in a row that has no term.</source>
        <translation>Текст «{text}» стоит в строке без термина.</translation>
    </message>
    <message>
        <source>Type the term, or remove the row.</source>
        <translation>Введите термин или удалите строку.</translation>
    </message>
    <message>
        <source>“{term}” has two translations.</source>
        <translation>У термина «{term}» два перевода.</translation>
    </message>
    <message>
        <source>Remove one, or give each its language.</source>
        <translation>Удалите один из них или укажите для каждого язык.</translation>
    </message>
    <message>
        <source>The catalogue has no model called “{name}”.</source>
        <translation>В каталоге нет модели с названием «{name}».</translation>
    </message>
    <message>
        <source>The model {name} is not installed, and Tolka was told to stay offline.</source>
        <translation>Модель {name} не установлена, а выходить в сеть Tolka запрещено.</translation>
    </message>
    <message>
        <source>The model {name} is in use.</source>
        <translation>Модель {name} сейчас используется.</translation>
    </message>
    <message>
        <source>Try again when its job has ended.</source>
        <translation>Попробуйте ещё раз, когда она закончит работу.</translation>
    </message>
    <message>
        <source>Continuing the recognition from where it stopped.</source>
        <translation>Распознавание продолжается с места остановки.</translation>
    </message>
    <message>
        <source>The {language} text was read with the data for {other}, so letters that only {language} has may be wrong.</source>
        <translation>Текст ({language}) распознан с помощью данных для другого языка ({other}), поэтому буквы, которые использует только {language}, могут быть неверны.</translation>
    </message>
    <message>
        <source>Text is hard to recognise on these pages: {pages}.</source>
        <translation>Текст плохо распознаётся на этих страницах: {pages}.</translation>
    </message>
    <message>
        <source>Check its language, or use a sharper picture. Handwriting cannot be read.</source>
        <translation>Проверьте язык или возьмите более чёткое изображение. Рукописный текст не распознаётся.</translation>
    </message>
    <message>
        <source>If it is sharp and printed, name its language instead of having it detected.</source>
        <translation>Если текст чёткий и печатный, укажите его язык сами вместо автоматического определения.</translation>
    </message>
    <message>
        <source>Continuing the transcription from where it stopped.</source>
        <translation>Расшифровка продолжается с места остановки.</translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>Речи слишком мало, чтобы различить {count} говорящего. Найдено: {found}.</numerusform>
            <numerusform>Речи слишком мало, чтобы различить {count} говорящих. Найдено: {found}.</numerusform>
            <numerusform>Речи слишком мало, чтобы различить {count} говорящих. Найдено: {found}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the translation from where it stopped.</source>
        <translation>Перевод продолжается с места остановки.</translation>
    </message>
    <message>
        <source>Name it with --to.</source>
        <translation>Укажите его с помощью --to.</translation>
    </message>
    <message>
        <source>“{speakers}” is no number of speakers.</source>
        <translation>«{speakers}» не подходит как число говорящих.</translation>
    </message>
    <message>
        <source>Give auto, or a number from 1 to {most}.</source>
        <translation>Укажите auto или число от 1 до {most}.</translation>
    </message>
    <message>
        <source>The format rttm says who spoke when.</source>
        <translation>Формат rttm показывает, кто когда говорил.</translation>
    </message>
    <message>
        <source>The format rttm holds no text to translate.</source>
        <translation>В формате rttm нет текста для перевода.</translation>
    </message>
    <message>
        <source>No speech was found.</source>
        <translation>Речь не найдена.</translation>
    </message>
    <message>
        <source>The recording is in {language}. {cause}</source>
        <translation>Язык записи — {language}. {cause}</translation>
    </message>
    <message>
        <source>A document needs a language to be translated into.</source>
        <translation>Для документа нужно указать язык перевода.</translation>
    </message>
    <message>
        <source>No text to translate was found.</source>
        <translation>Текст для перевода не найден.</translation>
    </message>
    <message>
        <source>This format cannot be bilingual, so it holds the translation alone.</source>
        <translation>Этот формат не может быть двуязычным, поэтому в файле только перевод.</translation>
    </message>
    <message>
        <source>The document is now divided otherwise than when it was translated. Corrections stay with their sentences, and new text is flagged.</source>
        <translation>Теперь документ разбит на части иначе, чем при переводе. Исправления остались при своих предложениях, а новый текст помечен.</translation>
    </message>
    <message>
        <source>{name} has changed since it was translated.</source>
        <translation>Файл {name} изменился после перевода.</translation>
    </message>
    <message>
        <source>Translate it again, replacing the earlier translation.</source>
        <translation>Переведите его снова, заменив прежний перевод.</translation>
    </message>
    <message>
        <source>That version is no longer stored.</source>
        <translation>Эта версия больше не хранится.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Выберите другую.</translation>
    </message>
    <message>
        <source>{name} is not the file that this text was made from.</source>
        <translation>{name} — не тот файл, из которого получен этот текст.</translation>
    </message>
    <message>
        <source>Choose the same file, unchanged, under whatever name it has now.</source>
        <translation>Выберите тот же файл без изменений, как бы он теперь ни назывался.</translation>
    </message>
    <message>
        <source>This work is no longer stored.</source>
        <translation>Эта работа больше не хранится.</translation>
    </message>
    <message>
        <source>Add its file to do it again.</source>
        <translation>Добавьте её файл, чтобы выполнить её заново.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Это не обычный файл.</translation>
    </message>
    <message>
        <source>Save it as a file first.</source>
        <translation>Сначала сохраните содержимое в файл.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Такого файла или папки нет.</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>Проверьте имя.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may open it.</source>
        <translation>Проверьте, есть ли у вас право доступа.</translation>
    </message>
    <message>
        <source>Keeping a PDF&apos;s layout needs a typesetter.</source>
        <translation>Чтобы сохранить оформление PDF, нужен модуль вёрстки.</translation>
    </message>
    <message>
        <source>Give the Engine one, or write a Word file.</source>
        <translation>Передайте его в Engine или создайте файл Word.</translation>
    </message>
    <message>
        <source>No font on this computer can show {language}.</source>
        <translation>На этом компьютере нет шрифта, способного отобразить {language}.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the letters ({codes}).</source>
        <translation>Некоторых букв ({codes}) нет ни в одном шрифте на этом компьютере.</translation>
    </message>
    <message>
        <source>Some original text could only be painted over, and can still be copied. It is on these pages: {listed}.</source>
        <translation>Часть исходного текста удалось только закрасить, и её по-прежнему можно скопировать. Она есть на этих страницах: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s digital signature does not hold for its translation.</source>
        <translation>Цифровая подпись PDF не распространяется на его перевод.</translation>
    </message>
    <message>
        <source>Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package {package}), and start Tolka again.</source>
        <translation>Установите {font} с сайта https://notofonts.github.io (в Debian и Ubuntu — пакет {package}) и перезапустите Tolka.</translation>
    </message>
    <message>
        <source>{path} already exists and Tolka has no record of writing it.</source>
        <translation>Файл {path} уже существует, и у Tolka нет сведений о том, что его создала она.</translation>
    </message>
    <message>
        <source>{path} already exists and has been changed since Tolka wrote it.</source>
        <translation>Файл {path} уже существует и был изменён после того, как Tolka его записала.</translation>
    </message>
    <message>
        <source>{path} already exists and was made from another input, or from an earlier state of this one.</source>
        <translation>Файл {path} уже существует и создан из другого исходного файла или из прежнего состояния этого.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options.</source>
        <translation>Файл {path} уже существует и создан с другими параметрами.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options: the model was {model}.</source>
        <translation>Файл {path} уже существует и создан с другими параметрами: использовалась модель {model}.</translation>
    </message>
    <message>
        <source>{path} is the input itself.</source>
        <translation>{path} — это сам исходный файл.</translation>
    </message>
    <message>
        <source>Choose another output folder.</source>
        <translation>Выберите другую папку для результатов.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>язык</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>качество</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>глоссарий</translation>
    </message>
    <message>
        <source>translation memory</source>
        <translation>память переводов</translation>
    </message>
    <message>
        <source>words to expect</source>
        <translation>ожидаемые слова</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>говорящие</translation>
    </message>
    <message>
        <source>speech model</source>
        <translation>речевая модель</translation>
    </message>
    <message>
        <source>translation model</source>
        <translation>модель перевода</translation>
    </message>
    <message>
        <source>how speech is worked out</source>
        <translation>способ разбора речи</translation>
    </message>
    <message>
        <source>text encoding</source>
        <translation>кодировка текста</translation>
    </message>
    <message>
        <source>audio track</source>
        <translation>звуковая дорожка</translation>
    </message>
    <message>
        <source>those of an earlier version of Tolka</source>
        <translation>параметры прежней версии Tolka</translation>
    </message>
    <message>
        <source>The translation is missing.</source>
        <translation>Не хватает перевода.</translation>
    </message>
    <message>
        <source>The summary is missing.</source>
        <translation>Не хватает сводки.</translation>
    </message>
    <message>
        <source>The speakers are not told apart.</source>
        <translation>Говорящие не определены.</translation>
    </message>
    <message>
        <source>A stored record cannot be read. It is kept as {path}.</source>
        <translation>Не удаётся прочитать сохранённые данные. Они оставлены в {path}.</translation>
    </message>
    <message>
        <source>This is no video, so there is no subtitled copy of it.</source>
        <translation>Это не видео, поэтому копии с субтитрами не будет.</translation>
    </message>
    <message>
        <source>With no language to translate into, the text is written as a Word file.</source>
        <translation>Язык перевода не выбран, поэтому текст сохраняется в файл Word.</translation>
    </message>
    <message>
        <source>The earlier text has corrections. They are kept as an earlier version, which the Library in Tolka&apos;s window restores.</source>
        <translation>В прежнем тексте есть исправления. Они сохранены как прежняя версия, которую можно восстановить в окне Tolka на странице «Библиотека».</translation>
    </message>
    <message>
        <source>The files that this replaces were made from other text, which has corrections. That text stays in the Library in Tolka&apos;s window.</source>
        <translation>Заменяемые файлы созданы из другого текста, в котором есть исправления. Этот текст останется в окне Tolka на странице «Библиотека».</translation>
    </message>
    <message>
        <source>The text behind {name} is no longer stored, so the recording is transcribed again. The new files will lack any corrections that {name} has.</source>
        <translation>Текст, из которого создан файл {name}, больше не хранится, поэтому запись расшифровывается заново. Исправления, которые есть в {name}, в новые файлы не попадут.</translation>
    </message>
    <message>
        <source>The transcript is ready.</source>
        <translation>Расшифровка готова.</translation>
    </message>
    <message>
        <source>This is partly done.</source>
        <translation>Работа выполнена частично.</translation>
    </message>
    <message>
        <source>Tolka has stopped unexpectedly twice while working on this file, so it was not started again.</source>
        <translation>При обработке этого файла Tolka дважды неожиданно завершала работу, поэтому он не был запущен снова.</translation>
    </message>
    <message>
        <source>Close other programs or choose a smaller model, then start it yourself: it continues where it stopped.</source>
        <translation>Закройте другие программы или выберите модель поменьше, затем запустите его сами: работа продолжится с места остановки.</translation>
    </message>
    <message>
        <source>{path} is the original itself.</source>
        <translation>{path} — это сам оригинал.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Выберите другое имя.</translation>
    </message>
    <message>
        <source>The name {name} is too long: a disk allows {limit} bytes at most.</source>
        <translation>Имя {name} слишком длинное: предел для диска в байтах — {limit}.</translation>
    </message>
    <message>
        <source>Give the input a shorter name.</source>
        <translation>Дайте исходному файлу имя покороче.</translation>
    </message>
    <message>
        <source>The PDF has no text, and no scanned page.</source>
        <translation>В PDF нет ни текста, ни отсканированных страниц.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Проверьте, тот ли это файл.</translation>
    </message>
    <message>
        <source>No text was found in the picture. Handwriting and blurred print cannot be read.</source>
        <translation>На изображении не найден текст. Рукописный и размытый текст не распознаётся.</translation>
    </message>
    <message>
        <source>No text was found in the pictures of these pages: {listed}.</source>
        <translation>На изображениях этих страниц не найден текст: {listed}.</translation>
    </message>
    <message>
        <source>{report} is a folder, an input or an output.</source>
        <translation>{report} — это папка, исходный файл или результат.</translation>
    </message>
    <message>
        <source>Give --report another name.</source>
        <translation>Укажите в --report другое имя.</translation>
    </message>
    <message>
        <source>Only a transcript can be exported.</source>
        <translation>Экспортировать можно только расшифровку.</translation>
    </message>
    <message>
        <source>Copy the translated file.</source>
        <translation>Скопируйте переведённый файл.</translation>
    </message>
    <message>
        <source>No speech was made out, so the text stays as it is.</source>
        <translation>Речь разобрать не удалось, поэтому текст останется как есть.</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>Попробуйте другую модель.</translation>
    </message>
    <message>
        <source>This session has been deleted.</source>
        <translation>Этот сеанс удалён.</translation>
    </message>
    <message>
        <source>The new text was not translated. {error}</source>
        <translation>Новый текст не переведён. {error}</translation>
    </message>
    <message>
        <source>The subtitles fit the speech in {name} nowhere clearly.</source>
        <translation>Не найдено явного совпадения субтитров с речью в {name}.</translation>
    </message>
    <message>
        <source>Check that they are for this cut of the film, or stretch them between two points.</source>
        <translation>Проверьте, для этой ли они версии фильма, или растяните их по двум точкам.</translation>
    </message>
    <message>
        <source>The copy of {name} is a {suffix} file.</source>
        <translation>Копия {name} — это файл {suffix}.</translation>
    </message>
    <message>
        <source>Give it a name with that ending.</source>
        <translation>Дайте ей имя с таким расширением.</translation>
    </message>
    <message>
        <source>{name} has neither picture nor sound.</source>
        <translation>В файле {name} нет ни изображения, ни звука.</translation>
    </message>
    <message>
        <source>Choose a video.</source>
        <translation>Выберите видео.</translation>
    </message>
    <message>
        <source>There is no text to summarise.</source>
        <translation>Нет текста для сводки.</translation>
    </message>
    <message>
        <source>A summary of {source} text goes through English. {cause}</source>
        <translation>Сводка текста на этом языке ({source}) составляется через английский. {cause}</translation>
    </message>
    <message>
        <source>Give a code or a name, such as de or German.</source>
        <translation>Укажите код или название, например de или German.</translation>
    </message>
    <message>
        <source>Did you mean {name} ({meant})?</source>
        <translation>Возможно, имелся в виду {name} ({meant})?</translation>
    </message>
    <message>
        <source>The language “{name}” is not known.</source>
        <translation>Язык «{name}» неизвестен.</translation>
    </message>
    <message>
        <source>A subtitle must end after it starts.</source>
        <translation>Конец субтитра должен быть позже начала.</translation>
    </message>
    <message>
        <source>Move its other end first.</source>
        <translation>Сначала передвиньте другой его край.</translation>
    </message>
    <message>
        <source>A subtitle would be over before the video begins.</source>
        <translation>Один из субтитров закончился бы до начала видео.</translation>
    </message>
    <message>
        <source>Delete it first, or move by less.</source>
        <translation>Сначала удалите его или уменьшите сдвиг.</translation>
    </message>
    <message>
        <source>The subtitle would pass one that comes before or after it.</source>
        <translation>Субтитр поменялся бы местами с предыдущим или следующим.</translation>
    </message>
    <message>
        <source>Move that one too.</source>
        <translation>Передвиньте и соседний субтитр.</translation>
    </message>
    <message>
        <source>A subtitle is split between its words.</source>
        <translation>Субтитр можно разделить только между словами.</translation>
    </message>
    <message>
        <source>Put the cursor where the next should begin.</source>
        <translation>Поставьте курсор туда, где должен начаться следующий.</translation>
    </message>
    <message>
        <source>Only subtitles that follow each other can be merged.</source>
        <translation>Объединить можно только субтитры, идущие подряд.</translation>
    </message>
    <message>
        <source>Select two or more in a row.</source>
        <translation>Выделите подряд не меньше двух.</translation>
    </message>
    <message>
        <source>A cue without words in this language lies between these.</source>
        <translation>Между ними есть субтитр без текста на этом языке.</translation>
    </message>
    <message>
        <source>Merge them without it.</source>
        <translation>Объединяйте субтитры, не захватывая его.</translation>
    </message>
    <message>
        <source>A line must end after it starts, and stay clear of its neighbours.</source>
        <translation>Строка должна заканчиваться позже, чем начинается, и не накладываться на соседние.</translation>
    </message>
    <message>
        <source>It can lie between {earliest} and {latest}.</source>
        <translation>Она может находиться между {earliest} и {latest}.</translation>
    </message>
    <message>
        <source>A line is split between its words.</source>
        <translation>Строку можно разделить только между словами.</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin.</source>
        <translation>Поставьте курсор туда, где должна начаться новая строка.</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>Объединить можно только строки, идущие подряд.</translation>
    </message>
    <message>
        <source>A speaker needs a name.</source>
        <translation>Говорящему нужно имя.</translation>
    </message>
    <message>
        <source>Type one, or keep the old one.</source>
        <translation>Введите имя или оставьте прежнее.</translation>
    </message>
    <message>
        <source>A speaker&apos;s name can have {longest} letters at most.</source>
        <translation>Число букв в имени говорящего не может превышать {longest}.</translation>
    </message>
    <message>
        <source>Choose a shorter one.</source>
        <translation>Выберите имя покороче.</translation>
    </message>
    <message>
        <source>The two points must be different, and keep their order.</source>
        <translation>Две точки должны различаться и сохранять свой порядок.</translation>
    </message>
    <message>
        <source>Choose one near the beginning and one near the end.</source>
        <translation>Выберите одну ближе к началу, а другую ближе к концу.</translation>
    </message>
    <message>
        <source>The subtitles at {first} and {second} would change places.</source>
        <translation>Субтитры на отметках {first} и {second} поменялись бы местами.</translation>
    </message>
    <message>
        <source>Move them together, or by less.</source>
        <translation>Передвиньте их вместе или уменьшите сдвиг.</translation>
    </message>
    <message>
        <source>“{text}” is not a time.</source>
        <translation>«{text}» — это не время.</translation>
    </message>
    <message>
        <source>Write it like 0:01:05.25, or in seconds.</source>
        <translation>Укажите его в виде 0:01:05.25 или в секундах.</translation>
    </message>
    <message>
        <source>Its text is missing.</source>
        <translation>Текст этой работы отсутствует.</translation>
    </message>
    <message>
        <source>Delete it, and do the work again.</source>
        <translation>Удалите эту работу и выполните её заново.</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be written: {reason}.</source>
        <translation>Не удаётся записать указатель библиотеки: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there, then try again.</source>
        <translation>Проверьте, есть ли место на диске и право на запись, и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>The stored text {path} is missing.</source>
        <translation>Сохранённый текст {path} отсутствует.</translation>
    </message>
    <message>
        <source>Restore another version in the Library, or do the work again.</source>
        <translation>Восстановите другую версию в библиотеке или выполните работу заново.</translation>
    </message>
    <message>
        <source>{name} is a software adapter</source>
        <translation>{name} — программный адаптер</translation>
    </message>
    <message>
        <source>its results differ from the CPU&apos;s</source>
        <translation>её результаты расходятся с результатами процессора</translation>
    </message>
    <message>
        <source>its results are not valid numbers</source>
        <translation>её результаты — недопустимые числа</translation>
    </message>
    <message>
        <source>its driver does not answer</source>
        <translation>её драйвер не отвечает</translation>
    </message>
    <message>
        <source>no graphics driver offers one</source>
        <translation>ни один видеодрайвер её не предоставляет</translation>
    </message>
    <message>
        <source>its driver failed, as the log describes</source>
        <translation>сбой её драйвера, подробности в журнале</translation>
    </message>
    <message>
        <source>{path} names no transcript format.</source>
        <translation>По имени {path} нельзя определить формат расшифровки.</translation>
    </message>
    <message>
        <source>End its name in {endings}.</source>
        <translation>Имя должно оканчиваться на {endings}.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; gives no signal at all. Check that it is not muted, and that Tolka has permission to use it. {permission_remedy}</source>
        <translation>От источника «{name}» совсем нет сигнала. Проверьте, не выключен ли его звук и есть ли у Tolka доступ к нему. {permission_remedy}</translation>
    </message>
    <message>
        <source>{path} is not a file of models, or is damaged or cut short.</source>
        <translation>{path} — не файл с моделями, либо он повреждён или обрезан.</translation>
    </message>
    <message>
        <source>{copy_again} To import any other model, give its folder.</source>
        <translation>{copy_again} Чтобы импортировать любую другую модель, укажите её папку.</translation>
    </message>
    <message>
        <source>This file of models was made by a newer version of Tolka.</source>
        <translation>Этот файл с моделями создан более новой версией Tolka.</translation>
    </message>
    <message>
        <source>{file} is not the language data that Tolka expects, or is damaged.</source>
        <translation>Файл {file} повреждён или содержит не те языковые данные, которые ожидает Tolka.</translation>
    </message>
    <message>
        <source>Download it again, and import that.</source>
        <translation>Скачайте его заново и импортируйте.</translation>
    </message>
    <message>
        <source>Its address is {address}. Other data is used from the folder that TESSDATA_PREFIX names.</source>
        <translation>Его адрес: {address}. Другие данные берутся из папки, указанной в TESSDATA_PREFIX.</translation>
    </message>
    <message>
        <source>{file} is not the file of {name}, or is damaged or cut short.</source>
        <translation>{file} — не файл модели {name}, либо он повреждён или обрезан.</translation>
    </message>
    <message>
        <source>Download it again, and import that. Any other model must be a folder with config.json and model.safetensors.</source>
        <translation>Скачайте его заново и импортируйте. Любая другая модель должна быть папкой с config.json и model.safetensors.</translation>
    </message>
    <message>
        <source>Tolka opens a torch file only if it knows its hash, and {detail}. Its address is {address}.</source>
        <translation>Tolka открывает файл torch, только если знает его хеш, а {detail}. Адрес файла: {address}.</translation>
    </message>
    <message>
        <source>it cannot convert a model whose encoder and decoder differ in depth</source>
        <translation>нельзя преобразовать модель, у которой кодировщик и декодировщик разной глубины</translation>
    </message>
    <message>
        <source>it shifts M2M-100&apos;s vocabulary by one, which gives gibberish</source>
        <translation>словарь M2M-100 сдвигается на единицу, и получается бессмыслица</translation>
    </message>
    <message>
        <source>it fails to convert M2M-100</source>
        <translation>не удаётся преобразовать M2M-100</translation>
    </message>
    <message>
        <source>it is not supported</source>
        <translation>не поддерживается</translation>
    </message>
    <message>
        <source>Tolka cannot work with {library} {version}.</source>
        <translation>Tolka не может работать с {library} {version}.</translation>
    </message>
    <message>
        <source>Free some space, or close what is using it. What was downloaded is kept.</source>
        <translation>Освободите место или закройте программу, которая использует эти файлы. Уже скачанное сохранено.</translation>
    </message>
    <message>
        <source>Tolka&apos;s folder {path} cannot be made: {reason}.</source>
        <translation>Не удаётся создать папку Tolka {path}: {reason}.</translation>
    </message>
    <message>
        <source>Set TOLKA_HOME to a folder that you may write to.</source>
        <translation>Укажите в TOLKA_HOME папку, доступную вам для записи.</translation>
    </message>
    <message>
        <source>{path} cannot be read as a saved live session.</source>
        <translation>Не удаётся прочитать {path} как сохранённый сеанс субтитров.</translation>
    </message>
    <message>
        <source>There is no speech model called “{name}”.</source>
        <translation>Речевой модели с названием «{name}» нет.</translation>
    </message>
    <message>
        <source>There is no translation model called “{name}”.</source>
        <translation>Модели перевода с названием «{name}» нет.</translation>
    </message>
    <message>
        <source>There is no model called “{name}”.</source>
        <translation>Модели с названием «{name}» нет.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Tolka has no data for reading that language.</source>
        <translation>У Tolka нет данных для распознавания этого языка.</translation>
    </message>
    <message>
        <source>Choose another session.</source>
        <translation>Выберите другой сеанс.</translation>
    </message>
    <message>
        <source>{path} has the newer format version {version}.</source>
        <translation>У файла {path} более новая версия формата: {version}.</translation>
    </message>
    <message>
        <source>Update Tolka.</source>
        <translation>Обновите Tolka.</translation>
    </message>
    <message>
        <source>{path} is as long as WAV allows.</source>
        <translation>Файл {path} достиг предельной для WAV длины.</translation>
    </message>
    <message>
        <source>Start a new session.</source>
        <translation>Начните новый сеанс.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept.</source>
        <translation>Звук этого сеанса не сохранён.</translation>
    </message>
    <message>
        <source>Next time, choose “Keep the sound” before you start.</source>
        <translation>В следующий раз перед началом включите «Сохранять звук».</translation>
    </message>
    <message>
        <source>No speech was heard, so no transcript was written.</source>
        <translation>Речи не было слышно, поэтому расшифровка не создана.</translation>
    </message>
    <message>
        <source>It will be tried again when the captions end.</source>
        <translation>Попытка повторится по окончании сеанса.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; no longer delivers sound.</source>
        <translation>От источника «{name}» больше не поступает звук.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped delivering sound. Waiting for it.</source>
        <translation>От источника «{name}» перестал поступать звук. Ожидание звука.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; is back. Anything said meanwhile is missing.</source>
        <translation>Источник «{name}» снова работает. Всё сказанное за это время пропущено.</translation>
    </message>
    <message>
        <source>The input lost a moment of sound, because the computer was too busy.</source>
        <translation>Короткий фрагмент звука потерян: компьютер был перегружен.</translation>
    </message>
    <message>
        <source>A caption was not translated. {error}</source>
        <translation>Один из субтитров не переведён. {error}</translation>
    </message>
    <message>
        <source>The list of glossaries is damaged. Their terms are all here, but their names are lost: edit each one to name it again.</source>
        <translation>Список глоссариев повреждён. Все термины на месте, но названия потеряны: откройте каждый глоссарий для изменения и назовите его заново.</translation>
    </message>
    <message>
        <source>The glossary has no name.</source>
        <translation>У глоссария нет названия.</translation>
    </message>
    <message>
        <source>Type one, such as a client&apos;s name.</source>
        <translation>Введите его: например, имя заказчика.</translation>
    </message>
    <message>
        <source>There is a glossary named “{name}” already.</source>
        <translation>Глоссарий с названием «{name}» уже есть.</translation>
    </message>
    <message>
        <source>Type another name.</source>
        <translation>Введите другое название.</translation>
    </message>
    <message>
        <source>Tesseract cannot read {language} in scans or photos.</source>
        <translation>Tesseract не распознаёт {language} на сканах и фото.</translation>
    </message>
    <message>
        <source>Have the language detected, which reads it as a language with the same letters.</source>
        <translation>Выберите определение языка: тогда текст будет распознан как на языке с теми же буквами.</translation>
    </message>
    <message>
        <source>The PDF has no page {number}.</source>
        <translation>В PDF нет страницы {number}.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>Сохраните файл заново в программе, в которой он создан.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs macOS 15, or else the Tesseract program.</source>
        <translation>Для распознавания сканов и фото нужна macOS 15 или программа Tesseract.</translation>
    </message>
    <message>
        <source>Install it with Homebrew (brew install tesseract) or MacPorts, and try again.</source>
        <translation>Установите её через Homebrew (brew install tesseract) или MacPorts и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs the tesserocr library, which is not installed.</source>
        <translation>Для распознавания сканов и фото нужна библиотека tesserocr, а она не установлена.</translation>
    </message>
    <message>
        <source>Install Tolka again, or install the Tesseract program.</source>
        <translation>Переустановите Tolka или установите программу Tesseract.</translation>
    </message>
    <message>
        <source>Tesseract failed with the data {names} in {folder}: {reason}.</source>
        <translation>Сбой Tesseract при работе с данными {names} в {folder}: {reason}.</translation>
    </message>
    <message>
        <source>If memory is short, free some. Otherwise install that language data again.</source>
        <translation>Если не хватает памяти, освободите её. Иначе установите эти языковые данные заново.</translation>
    </message>
    <message>
        <source>A cue cannot have {lines} line(s) of {columns} columns.</source>
        <translation>Недопустимый размер субтитра: строк — {lines}, символов в строке — {columns}.</translation>
    </message>
    <message>
        <source>Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.</source>
        <translation>Задайте число строк от {lines[0]} до {lines[1]} и число символов в строке от {columns[0]} до {columns[1]}.</translation>
    </message>
    <message>
        <source>A cue cannot last from {min_seconds} to {max_seconds} seconds.</source>
        <translation>Субтитр не может длиться от {min_seconds} до {max_seconds} с.</translation>
    </message>
    <message>
        <source>Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, and a shortest time below it.</source>
        <translation>Задайте наибольшее время от {max_seconds[0]} до {max_seconds[1]} с, а наименьшее — меньше него.</translation>
    </message>
    <message>
        <source>A cue cannot be read at {speed} characters a second.</source>
        <translation>Субтитр нельзя читать со скоростью {speed} симв./с.</translation>
    </message>
    <message>
        <source>Give a speed of {range[0]} to {range[1]}.</source>
        <translation>Задайте скорость от {range[0]} до {range[1]}.</translation>
    </message>
    <message>
        <source>The speaker model failed its self-test: it gave wrong values for a known sound.</source>
        <translation>Модель говорящих не прошла самопроверку: она выдала неверные значения для известного звука.</translation>
    </message>
    <message>
        <source>Run `app doctor` to check the libraries, then install the model again.</source>
        <translation>Проверьте библиотеки командой `app doctor`, затем установите модель заново.</translation>
    </message>
    <message>
        <source>This speech model does not know the language &apos;{language}&apos;.</source>
        <translation>Эта речевая модель не знает языка «{language}».</translation>
    </message>
    <message>
        <source>It knows: {languages}.</source>
        <translation>Она знает такие языки: {languages}.</translation>
    </message>
    <message>
        <source>This speech model was not trained to translate.</source>
        <translation>Эта речевая модель не обучена переводить.</translation>
    </message>
    <message>
        <source>Some speech seems to be in another language, and is flagged. To have it transcribed, install whisper-small and transcribe the recording again.</source>
        <translation>Часть речи, похоже, на другом языке и поэтому помечена. Чтобы расшифровать и её, установите whisper-small и расшифруйте запись снова.</translation>
    </message>
    <message>
        <source>The speech model failed its self-test: it heard “{heard}” in the sample recording.</source>
        <translation>Речевая модель не прошла самопроверку: в пробной записи она услышала «{heard}».</translation>
    </message>
    <message>
        <source>{path} was written by a newer version of Tolka.</source>
        <translation>Файл {path} записан более новой версией Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or give this version a folder of its own with TOLKA_HOME.</source>
        <translation>Обновите Tolka или задайте для этой версии отдельную папку в TOLKA_HOME.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}.</source>
        <translation>Не удаётся записать {path}: {reason}.</translation>
    </message>
    <message>
        <source>Parts of a stored record cannot be read, and are left out: {parts}. The whole record is kept as {path}.</source>
        <translation>Эти части сохранённых данных не читаются и пропущены: {parts}. Целиком данные оставлены в {path}.</translation>
    </message>
    <message>
        <source>The language detector cannot be unpacked: {reason}.</source>
        <translation>Не удаётся распаковать определитель языка: {reason}.</translation>
    </message>
    <message>
        <source>Free some space on the disk that holds temporary files.</source>
        <translation>Освободите место на диске с временными файлами.</translation>
    </message>
    <message>
        <source>Models of the family “{family}” do not translate.</source>
        <translation>Модели семейства «{family}» не переводят.</translation>
    </message>
    <message>
        <source>This model cannot translate into {target}.</source>
        <translation>Эта модель не умеет переводить на {target}.</translation>
    </message>
    <message>
        <source>It translates into {targets}. {other_models}</source>
        <translation>Она переводит на следующие языки: {targets}. {other_models}</translation>
    </message>
    <message>
        <source>This model cannot translate from {source}.</source>
        <translation>Эта модель не умеет переводить с этого языка: {source}.</translation>
    </message>
    <message>
        <source>It translates from {sources}. {other_models}</source>
        <translation>Она переводит со следующих языков: {sources}. {other_models}</translation>
    </message>
    <message>
        <source>{name} ({code})</source>
        <translation>{name} ({code})</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX, with terms in one column and translations in the next.</source>
        <translation>Сохраните его в CSV или XLSX: термины в одном столбце, переводы — в следующем.</translation>
    </message>
    <message>
        <source>The glossary {name} is not UTF-8 and was read as {encoding}. If its letters come out wrong, save it as XLSX or as CSV in UTF-8.</source>
        <translation>Глоссарий {name} не в UTF-8 и прочитан как {encoding}. Если буквы искажены, сохраните его в XLSX или в CSV с кодировкой UTF-8.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать глоссарий {path}: {reason}.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be used. {cause}</source>
        <translation>Не удаётся использовать глоссарий {path}. {cause}</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>Line {line_num} cannot be read: {error}.</source>
        <translation>Не удаётся прочитать строку {line_num}: {error}.</translation>
    </message>
    <message>
        <source>A quotation mark before line {number} is not closed.</source>
        <translation>Перед строкой {number} не закрыта кавычка.</translation>
    </message>
    <message>
        <source>its sheets cannot be read</source>
        <translation>его листы не читаются</translation>
    </message>
    <message>
        <source>Row {number} has a translation but no term.</source>
        <translation>В строке {number} есть перевод, но нет термина.</translation>
    </message>
    <message>
        <source>Add the term.</source>
        <translation>Добавьте термин.</translation>
    </message>
    <message>
        <source>Row {number} translates “{text}” as “{wording}”, but an earlier row has “{earlier}”.</source>
        <translation>В строке {number} «{text}» переводится как «{wording}», а в одной из строк выше — как «{earlier}».</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>Удалите одну из этих двух строк.</translation>
    </message>
    <message>
        <source>A glossary cannot be written as {suffix}.</source>
        <translation>Глоссарий нельзя сохранить как {suffix}.</translation>
    </message>
    <message>
        <source>End its name with .xlsx or .csv.</source>
        <translation>Имя должно оканчиваться на .xlsx или .csv.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be written: {reason}.</source>
        <translation>Не удаётся записать глоссарий {path}: {reason}.</translation>
    </message>
    <message>
        <source>Check that the folder can be written to and has room.</source>
        <translation>Проверьте, доступна ли папка для записи и есть ли в ней место.</translation>
    </message>
    <message>
        <source>The translation memory has nothing in {language}.</source>
        <translation>В памяти переводов нет ничего на этом языке: {language}.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used. {cause}</source>
        <translation>Не удаётся использовать память переводов {path}. {cause}</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать память переводов {path}: {reason}.</translation>
    </message>
    <message>
        <source>Update Tolka, or switch the translation memory off in Settings.</source>
        <translation>Обновите Tolka или выключите память переводов в настройках.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used: {reason}.</source>
        <translation>Не удаётся использовать память переводов {path}: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room. If the file is damaged, put a copy in its place, or clear the memory or switch it off in Settings.</source>
        <translation>Проверьте, есть ли место на диске. Если файл повреждён, замените его копией либо очистите или выключите память переводов в настройках.</translation>
    </message>
    <message>
        <source>Export it again as TMX from the program that made it.</source>
        <translation>Экспортируйте файл заново в TMX из программы, в которой он создан.</translation>
    </message>
    <message>
        <source>Texts in languages that Tolka does not know are left out: {tags}.</source>
        <translation>Пропущены тексты на языках, которых Tolka не знает: {tags}.</translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>Пропущена {count} запись без текста на двух языках.</numerusform>
            <numerusform>Пропущены {count} записи без текста на двух языках.</numerusform>
            <numerusform>Пропущено {count} записей без текста на двух языках.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is damaged, or is no TMX file ({reason}).</source>
        <translation>Файл повреждён, или это не TMX ({reason}).</translation>
    </message>
    <message>
        <source>It is XML, but not TMX.</source>
        <translation>Это XML, но не TMX.</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be loaded ({error}).</source>
        <translation>Не удаётся загрузить модель из {folder} ({error}).</translation>
    </message>
    <message>
        <source>it stopped with an error ({error})</source>
        <translation>она остановилась с ошибкой ({error})</translation>
    </message>
    <message>
        <source>for “{text}” it gave “{answer}”, where “{expected}” was expected</source>
        <translation>для «{text}» она выдала «{answer}», а ожидалось «{expected}»</translation>
    </message>
    <message>
        <source>its summary has little to do with the text</source>
        <translation>её сводка почти не связана с текстом</translation>
    </message>
    <message>
        <source>The model failed its self-test: {detail}.</source>
        <translation>Модель не прошла самопроверку: {detail}.</translation>
    </message>
    <message>
        <source>The sentence&apos;s formatting cannot be kept with its fixed parts in this order.</source>
        <translation>При таком порядке неизменяемых частей нельзя сохранить форматирование предложения.</translation>
    </message>
    <message>
        <source>Put code and placeholders back in the order they had.</source>
        <translation>Верните код и заполнители в прежнем порядке.</translation>
    </message>
    <message>
        <source>The correction lacks “{wording}”, which must stay as it is.</source>
        <translation>В исправлении нет фрагмента «{wording}», который должен остаться как есть.</translation>
    </message>
    <message>
        <source>Put it back into the sentence.</source>
        <translation>Верните его в предложение.</translation>
    </message>
    <message>
        <source>Text that is already in {target} is left as it is.</source>
        <translation>Текст, который уже написан на языке перевода ({target}), оставлен как есть.</translation>
    </message>
    <message>
        <source>Transcripts have no format “{name}”.</source>
        <translation>Для расшифровок нет формата «{name}».</translation>
    </message>
    <message>
        <source>Choose from {formats}.</source>
        <translation>Выберите один из этих: {formats}.</translation>
    </message>
    <message>
        <source>Use a JSON transcript as Tolka wrote it, or transcribe the recording again.</source>
        <translation>Возьмите расшифровку JSON в том виде, в каком её сохранила Tolka, или расшифруйте запись снова.</translation>
    </message>
    <message>
        <source>The transcript is not valid JSON ({error}).</source>
        <translation>Расшифровка не является правильным JSON ({error}).</translation>
    </message>
    <message>
        <source>The JSON file is not a transcript: it has no version.</source>
        <translation>Этот файл JSON — не расшифровка: в нём нет версии.</translation>
    </message>
    <message>
        <source>The transcript has the newer format version {version}.</source>
        <translation>У расшифровки более новая версия формата: {version}.</translation>
    </message>
    <message>
        <source>The transcript is damaged: {error}.</source>
        <translation>Расшифровка повреждена: {error}.</translation>
    </message>
    <message>
        <source>A segment of the transcript is damaged: {error}.</source>
        <translation>Фрагмент расшифровки повреждён: {error}.</translation>
    </message>
    <message>
        <source>Segment {number} of the transcript runs from {start} to {end}.</source>
        <translation>Фрагмент {number} расшифровки длится от {start} до {end}.</translation>
    </message>
    <message>
        <source>Give it a start of 0 or more and an end after that, in seconds.</source>
        <translation>Задайте в секундах начало не меньше 0 и конец позже начала.</translation>
    </message>
    <message>
        <source>An entry needs both a sentence and its translation.</source>
        <translation>В записи должны быть и предложение, и его перевод.</translation>
    </message>
    <message>
        <source>To remove it, use “Delete”.</source>
        <translation>Чтобы убрать её, нажмите «Удалить».</translation>
    </message>
    <message>
        <source>The picture of {name} cannot be shown.</source>
        <translation>Не удаётся показать изображение из {name}.</translation>
    </message>
    <message>
        <source>Check that it plays in a media player, or export it again as H.264.</source>
        <translation>Проверьте, воспроизводится ли файл в проигрывателе, или экспортируйте его заново в H.264.</translation>
    </message>
    <message>
        <source>Export the video as MP4 and embed the subtitles in that, or deliver them as files.</source>
        <translation>Экспортируйте видео в MP4 и встройте субтитры в него или передайте их отдельными файлами.</translation>
    </message>
    <message>
        <source>{name} cannot be copied as it is: {reason}.</source>
        <translation>Не удаётся скопировать файл {name} как есть: {reason}.</translation>
    </message>
    <message>
        <source>its tracks change on the way</source>
        <translation>его дорожки меняются по ходу записи</translation>
    </message>
    <message>
        <source>The copy may be shown too narrow or too wide. Check it in a player.</source>
        <translation>Изображение в копии может оказаться слишком узким или широким. Проверьте её в проигрывателе.</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>неизвестный кодек</translation>
    </message>
    <message>
        <source>{name} has a track in {codec}, which a subtitled copy cannot hold.</source>
        <translation>В файле {name} есть дорожка ({codec}), которую нельзя поместить в копию с субтитрами.</translation>
    </message>
    <message>
        <source>The speaker model in {folder} cannot be read.</source>
        <translation>Не удаётся прочитать модель говорящих в {folder}.</translation>
    </message>
    <message>
        <source>The catalogue {path} cannot be used: {detail}.</source>
        <translation>Не удаётся использовать каталог {path}: {detail}.</translation>
    </message>
    <message>
        <source>Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.</source>
        <translation>Исправьте его (формат описан в docs/models.md) или удалите переменную TOLKA_CATALOG.</translation>
    </message>
    <message>
        <source>{name} is only a Git LFS pointer.</source>
        <translation>{name} — всего лишь указатель Git LFS.</translation>
    </message>
    <message>
        <source>Run `git lfs pull` in its folder.</source>
        <translation>Выполните `git lfs pull` в его папке.</translation>
    </message>
    <message>
        <source>{name} cannot be read ({error}).</source>
        <translation>Не удаётся прочитать {name} ({error}).</translation>
    </message>
    <message>
        <source>If memory or disk space is short, free some and try again: the download is kept.</source>
        <translation>Если не хватает памяти или места на диске, освободите их и попробуйте ещё раз: скачанное сохранено.</translation>
    </message>
    <message>
        <source>The activation function “{activation}” is not supported.</source>
        <translation>Функция активации «{activation}» не поддерживается.</translation>
    </message>
    <message>
        <source>The ids in {file_name} do not run from 0 without gaps.</source>
        <translation>Идентификаторы в {file_name} не идут подряд с 0.</translation>
    </message>
    <message>
        <source>The encoder and decoder differ in their number of heads.</source>
        <translation>У кодировщика и декодировщика разное число голов внимания.</translation>
    </message>
    <message>
        <source>vocab.json and the {languages} languages make {tokens} tokens, but the model has {size}.</source>
        <translation>Число токенов по vocab.json и языкам ({languages}) — {tokens}, а в модели — {size}.</translation>
    </message>
    <message>
        <source>There is no file or folder {source}.</source>
        <translation>Файла или папки {source} нет.</translation>
    </message>
    <message>
        <source>{file} is the file of {name}.</source>
        <translation>{file} — это файл модели {name}.</translation>
    </message>
    <message>
        <source>Language data is found by its name.</source>
        <translation>Языковые данные определяются по их названию.</translation>
    </message>
    <message>
        <source>{filename} cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать {filename}: {reason}.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Проверьте права доступа.</translation>
    </message>
    <message>
        <source>Merge it into its base model (PEFT&apos;s merge_and_unload), save that, and import it.</source>
        <translation>Объедините его с базовой моделью (merge_and_unload в PEFT), сохраните результат и импортируйте его.</translation>
    </message>
    <message>
        <source>Give the folder that holds config.json and model.safetensors.</source>
        <translation>Укажите папку, в которой лежат config.json и model.safetensors.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a model&apos;s name.</source>
        <translation>«{name}» не подходит как название модели.</translation>
    </message>
    <message>
        <source>If you trust it, load it with transformers, call save_pretrained, and import that folder.</source>
        <translation>Если вы доверяете этой модели, загрузите её через transformers, вызовите save_pretrained и импортируйте полученную папку.</translation>
    </message>
    <message>
        <source>vocab.json and merges.txt do not agree ({error}).</source>
        <translation>vocab.json и merges.txt не согласуются друг с другом ({error}).</translation>
    </message>
    <message>
        <source>The model {name} was made by a newer version of Tolka.</source>
        <translation>Модель {name} создана более новой версией Tolka.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>The captions are not being saved. {error}</source>
        <translation>Субтитры не сохраняются. {error}</translation>
    </message>
    <message>
        <source>The rest of the sound is not kept. {error}</source>
        <translation>Дальше звук не сохраняется. {error}</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8 text</source>
        <translation>он сохранён не как текст в UTF-8</translation>
    </message>
    <message>
        <source>it is not TOML ({error})</source>
        <translation>это не TOML ({error})</translation>
    </message>
    <message>
        <source>it lacks the line `version = {number}`</source>
        <translation>в нём нет строки `version = {number}`</translation>
    </message>
    <message>
        <source>it has no [models.NAME] table</source>
        <translation>в нём нет таблицы [models.NAME]</translation>
    </message>
    <message>
        <source>{name} has no {error}</source>
        <translation>у {name} нет {error}</translation>
    </message>
    <message>
        <source>in {name}, {error}</source>
        <translation>в {name} — {error}</translation>
    </message>
    <message>
        <source>Check that all of its files are there, and that it is the kind it was given as.</source>
        <translation>Проверьте, все ли файлы модели на месте и верно ли указан её тип.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} cannot be read.</source>
        <translation>Не удаётся прочитать файл модели {name}.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} is not a JSON object.</source>
        <translation>Файл модели {name} не является объектом JSON.</translation>
    </message>
    <message>
        <source>The model&apos;s weights do not fit its description.</source>
        <translation>Веса модели не соответствуют её описанию.</translation>
    </message>
    <message>
        <source>The model has no {name}.</source>
        <translation>У модели нет {name}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives no usable {key}.</source>
        <translation>В config.json модели нет пригодного значения {key}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no {error}.</source>
        <translation>В config.json модели нет {error}.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json is not BART&apos;s.</source>
        <translation>Файл tokenizer.json этой модели — не от BART.</translation>
    </message>
    <message>
        <source>Preparing the model stopped unexpectedly.</source>
        <translation>Подготовка модели неожиданно прервалась.</translation>
    </message>
    <message>
        <source>The model&apos;s {key} is not in its vocabulary.</source>
        <translation>В словаре модели нет её {key}.</translation>
    </message>
    <message>
        <source>The model&apos;s spiece.model cannot be read.</source>
        <translation>Не удаётся прочитать файл модели spiece.model.</translation>
    </message>
    <message>
        <source>{address}: {reason}.</source>
        <translation>{address}: {reason}.</translation>
    </message>
    <message>
        <source>It was reached from {address}.</source>
        <translation>Переход на этот адрес выполнен с {address}.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.</source>
        <translation>Другой сервер можно указать в HF_ENDPOINT, а прокси — в HTTPS_PROXY.</translation>
    </message>
    <message>
        <source>The file can also be downloaded in a browser, and then imported.</source>
        <translation>Файл также можно скачать в браузере, а затем импортировать.</translation>
    </message>
    <message>
        <source>{host} could not be reached for the download.</source>
        <translation>Не удалось связаться с {host} для скачивания.</translation>
    </message>
    <message>
        <source>Check the internet connection and any firewall, and try again.</source>
        <translation>Проверьте подключение к интернету и брандмауэр и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in. Otherwise try again later: the download continues where it stopped.</source>
        <translation>Если в этой сети есть страница входа, выполните вход. Иначе попробуйте позже: скачивание продолжится с места остановки.</translation>
    </message>
    <message>
        <source>The download from {host} keeps failing.</source>
        <translation>Скачивание с {host} раз за разом прерывается.</translation>
    </message>
    <message>
        <source>The download from {host} arrived damaged twice.</source>
        <translation>Файл с {host} дважды пришёл повреждённым.</translation>
    </message>
    <message>
        <source>A virus scanner or this network may be altering it. Try another network.</source>
        <translation>Возможно, его изменяет антивирус или эта сеть. Попробуйте другую сеть.</translation>
    </message>
    <message>
        <source>it has the wrong hash, and was discarded</source>
        <translation>у файла неверный хеш, и он удалён</translation>
    </message>
    <message>
        <source>{host} did not say which files {repository} has.</source>
        <translation>Сервер {host} не сообщил, какие файлы есть в {repository}.</translation>
    </message>
    <message>
        <source>Download the model in a browser, and import its folder.</source>
        <translation>Скачайте модель в браузере и импортируйте её папку.</translation>
    </message>
    <message>
        <source>the answer has another form than Hugging Face&apos;s</source>
        <translation>ответ не похож на ответ Hugging Face</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>соединение закрылось раньше времени</translation>
    </message>
    <message>
        <source>the answer was HTTP {status}</source>
        <translation>получен ответ HTTP {status}</translation>
    </message>
    <message>
        <source>a web page came instead, perhaps a proxy&apos;s or a network&apos;s sign-in</source>
        <translation>вместо файла пришла веб-страница: возможно, страница прокси или входа в сеть</translation>
    </message>
    <message>
        <source>{host} refused the download.</source>
        <translation>Сервер {host} отказал в скачивании.</translation>
    </message>
    <message>
        <source>Choose another model, or try again another day.</source>
        <translation>Выберите другую модель или попробуйте в другой день.</translation>
    </message>
    <message>
        <source>A firewall may be blocking it. Try another network, or ask whoever runs this one to allow {host}.</source>
        <translation>Возможно, мешает брандмауэр. Попробуйте другую сеть или попросите администратора этой сети разрешить доступ к {host}.</translation>
    </message>
    <message>
        <source>the wrong part of the file came</source>
        <translation>пришла не та часть файла</translation>
    </message>
    <message>
        <source>it has {length} bytes there, not {size}</source>
        <translation>размер файла на сервере в байтах — {length} вместо {size}</translation>
    </message>
    <message>
        <source>The certificate of {host} is not trusted.</source>
        <translation>Сертификат {host} не является доверенным.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date. On a company&apos;s network, ask whoever runs it to add its certificate to this computer.</source>
        <translation>Проверьте дату на этом компьютере. Если вы в сети организации, попросите администратора добавить её сертификат на этот компьютер.</translation>
    </message>
    <message>
        <source>Models that Tolka has saved keep their names and kinds.</source>
        <translation>У моделей, сохранённых в Tolka, остаются прежние названия и типы.</translation>
    </message>
    <message>
        <source>Give a file of models that Tolka has saved, a model&apos;s folder, or its name on Hugging Face, such as openai/whisper-medium.</source>
        <translation>Укажите файл с моделями, сохранённый в Tolka, папку модели или её название на Hugging Face, например openai/whisper-medium.</translation>
    </message>
    <message>
        <source>This is a LoRA adapter, not a whole model.</source>
        <translation>Это адаптер LoRA, а не целая модель.</translation>
    </message>
    <message>
        <source>The model has no config.json.</source>
        <translation>У модели нет config.json.</translation>
    </message>
    <message>
        <source>{name} is the name of a different model that Tolka offers.</source>
        <translation>{name} — название другой модели, которую предлагает Tolka.</translation>
    </message>
    <message>
        <source>The model&apos;s model_type is “{model_type}”, which Tolka cannot run.</source>
        <translation>У модели указан model_type «{model_type}», а такие модели Tolka запускать не умеет.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no model_type.</source>
        <translation>В config.json модели нет model_type.</translation>
    </message>
    <message>
        <source>Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, as transformers saves it.</source>
        <translation>Импортируйте модель Whisper, Parakeet, M2M-100, SMALL-100, T5 или BART в том виде, в каком её сохраняет transformers.</translation>
    </message>
    <message>
        <source>The model is not {named}: its model_type is {model_type}.</source>
        <translation>Это не модель {named}: её model_type — {model_type}.</translation>
    </message>
    <message>
        <source>Its files do not say whether it is a SMALL-100 or an M2M-100 model, and the wrong choice gives gibberish.</source>
        <translation>По файлам модели не понять, SMALL-100 это или M2M-100, а при неверном выборе получится бессмыслица.</translation>
    </message>
    <message>
        <source>The model lacks these files: {missing}.</source>
        <translation>У модели не хватает этих файлов: {missing}.</translation>
    </message>
    <message>
        <source>Put the model in a folder, add the tokenizer files of the model it was fine-tuned from, and import that folder.</source>
        <translation>Поместите модель в папку, добавьте файлы токенизатора той модели, на основе которой она дообучена, и импортируйте эту папку.</translation>
    </message>
    <message>
        <source>The model has {present} of its {total} weight files.</source>
        <translation>Найдено файлов с весами модели: {present} из {total}.</translation>
    </message>
    <message>
        <source>Download the rest, and remove any left from another model.</source>
        <translation>Скачайте остальные и удалите те, что остались от другой модели.</translation>
    </message>
    <message>
        <source>The model has no model.safetensors. Tolka does not open pytorch_model.bin or other pickled weights, because they can run code.</source>
        <translation>У модели нет model.safetensors. Tolka не открывает pytorch_model.bin и другие веса в формате pickle, потому что они могут запускать код.</translation>
    </message>
    <message>
        <source>The model {name} needs {needed} of free space, and the disk that holds {folder} has {free}.</source>
        <translation>Для модели {name} нужно {needed} свободного места, а на диске с папкой {folder} свободно {free}.</translation>
    </message>
    <message>
        <source>Free some space, or choose a smaller model.</source>
        <translation>Освободите место или выберите модель поменьше.</translation>
    </message>
    <message>
        <source>TOLKA_HOME names another folder for the models.</source>
        <translation>Другую папку для моделей можно указать в TOLKA_HOME.</translation>
    </message>
    <message>
        <source>Choose a folder that exists and has room.</source>
        <translation>Выберите существующую папку, в которой есть место.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать {path}: {reason}.</translation>
    </message>
    <message>
        <source>it has {size} bytes, not {pinned}</source>
        <translation>размер этого файла в байтах — {size} вместо {pinned}</translation>
    </message>
    <message>
        <source>its hash differs</source>
        <translation>у этого файла хеш другой</translation>
    </message>
    <message>
        <source>Run: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</source>
        <translation>Выполните: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</translation>
    </message>
    <message>
        <source>{libraries}: {effect}.</source>
        <translation>{libraries}: {effect}.</translation>
    </message>
    <message>
        <source>The model {name} cannot be written to {root}: {reason}.</source>
        <translation>Не удаётся записать модель {name} в {root}: {reason}.</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} changed or went missing.</source>
        <translation>Модель {name} повреждена. Изменённые или пропавшие файлы: {files}.</translation>
    </message>
    <message>
        <source>A model called {name} is already installed.</source>
        <translation>Модель с названием {name} уже установлена.</translation>
    </message>
    <message>
        <source>The model in {folder} was installed by a newer Tolka.</source>
        <translation>Модель в {folder} установлена более новой версией Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model and install it again.</source>
        <translation>Обновите Tolka или удалите модель и установите её заново.</translation>
    </message>
    <message>
        <source>The speech model in {folder} is damaged.</source>
        <translation>Речевая модель в {folder} повреждена.</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Live session</source>
        <translation>Сеанс субтитров</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Не читается</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Есть исправления</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>Past work</source>
        <translation>Прошлые работы</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Есть исправления</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Video with subtitles…</source>
        <translation>Видео с субтитрами…</translation>
    </message>
    <message>
        <source>Word document…</source>
        <translation>Документ Word…</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Расшифровка</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>{choice}…</source>
        <translation>{choice}…</translation>
    </message>
    <message>
        <source>Transcript with {language}</source>
        <translation>Расшифровка и перевод на {language}</translation>
    </message>
    <message>
        <source>Original with {language}</source>
        <translation>Оригинал и перевод на {language}</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Документ Word (*.docx)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Обычный текст (*.txt)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>Субтитры SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>Субтитры WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON со временем слов (*.json)</translation>
    </message>
    <message>
        <source>Who spoke when (*.rttm)</source>
        <translation>Кто когда говорил (*.rttm)</translation>
    </message>
    <message>
        <source>SubStation Alpha subtitles (*.{suffix})</source>
        <translation>Субтитры SubStation Alpha (*.{suffix})</translation>
    </message>
    <message>
        <source>Video (*.{suffix})</source>
        <translation>Видео (*.{suffix})</translation>
    </message>
</context>
<context>
    <name>FileQueue</name>
    <message>
        <source>Waiting for your answer about the download</source>
        <translation>Ожидается ваш ответ о скачивании</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Остановка…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>Уже готово</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Places to check in Review: {count}</source>
        <translation>Мест для проверки в редакторе: {count}</translation>
    </message>
    <message>
        <source>Ready for Review</source>
        <translation>Можно открыть в редакторе</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Add folder…</source>
        <translation>Добавить папку…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Добавить файлы…</translation>
    </message>
    <message>
        <source>Drop recordings or documents here</source>
        <translation>Перетащите сюда записи или документы</translation>
    </message>
    <message>
        <source>Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, e-book, web and subtitle files are translated. Scans and photos are read.</source>
        <translation>Аудио и видео превращаются в текст и субтитры. Файлы Word, PowerPoint, Excel, PDF, электронные книги, веб-страницы и субтитры переводятся. Сканы и фото распознаются.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Выбрать файлы…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Попробовать на примере</translation>
    </message>
    <message>
        <source>Add recordings or documents</source>
        <translation>Добавить записи или документы</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Добавить папку</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Следить за папкой</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>Отслеживается папка {folder}</translation>
    </message>
    <message>
        <source>Each new file is added as soon as it has been saved completely.</source>
        <translation>Каждый новый файл добавляется, как только он полностью сохранён.</translation>
    </message>
    <message>
        <source>Details for {name}</source>
        <translation>Подробности: {name}</translation>
    </message>
    <message>
        <source>{name} has corrections. Start over?</source>
        <translation>В {name} есть исправления. Начать заново?</translation>
    </message>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>В %n из этих файлов есть исправления. Начать заново?</numerusform>
            <numerusform>В %n из этих файлов есть исправления. Начать заново?</numerusform>
            <numerusform>В %n из этих файлов есть исправления. Начать заново?</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Больше не следить</translation>
    </message>
    <message>
        <source>The new text and files will not have them. The corrected text is kept as an earlier version, which you can restore in the Library.</source>
        <translation>В новом тексте и файлах их не будет. Исправленный текст сохранится как прежняя версия, её можно восстановить в библиотеке.</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>Оставить мой текст</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>The list of files is damaged.</source>
        <translation>Список файлов повреждён.</translation>
    </message>
    <message>
        <source>There is nothing to do in that folder.</source>
        <translation>В этой папке нечего обрабатывать.</translation>
    </message>
    <message>
        <source>It holds no recording or document of a kind that Tolka reads.</source>
        <translation>В ней нет записей и документов тех типов, которые читает Tolka.</translation>
    </message>
    <message>
        <source>{path} could not be opened.</source>
        <translation>Не удалось открыть {path}.</translation>
    </message>
    <message>
        <source>It may have been moved, or no program is set to open this kind of file.</source>
        <translation>Возможно, файл перемещён или для файлов этого типа не назначена программа.</translation>
    </message>
    <message>
        <source>The sample cannot be copied to {path}.</source>
        <translation>Не удаётся скопировать пример в {path}.</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Проверьте, есть ли место на диске.</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Найти и заменить</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Слова целиком</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>С учётом регистра</translation>
    </message>
    <message>
        <source>Where to replace</source>
        <translation>Где заменять</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>{place} of {total}</source>
        <translation>{place} из {total}</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>Найдено: {count}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
</context>
<context>
    <name>FrameRateDialog</name>
    <message>
        <source>This video has {rate:.5g} frames a second.</source>
        <translation>Кадров в секунду в этом видео: {rate:.5g}.</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Исходная частота</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Кадров в секунду</translation>
    </message>
    <message>
        <source>To play at</source>
        <translation>Нужная частота</translation>
    </message>
</context>
<context>
    <name>Glossaries</name>
    <message>
        <source>My glossary</source>
        <translation>Мой глоссарий</translation>
    </message>
    <message>
        <source>Unnamed glossary {key}</source>
        <translation>Глоссарий без названия {key}</translation>
    </message>
</context>
<context>
    <name>GlossaryChoice</name>
    <message>
        <source>Glossary</source>
        <translation>Глоссарий</translation>
    </message>
    <message>
        <source>Your own names and terms, and how to translate them. Glossaries are made in Settings, and also apply to typed text and live captions.</source>
        <translation>Ваши имена и термины и их переводы. Глоссарии создаются в настройках и действуют также для введённого текста и живых субтитров.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
</context>
<context>
    <name>GlossaryEditor</name>
    <message>
        <source>Glossary</source>
        <translation>Глоссарий</translation>
    </message>
    <message>
        <source>New glossary</source>
        <translation>Новый глоссарий</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Термин</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Only into (language)</source>
        <translation>Только на (язык)</translation>
    </message>
    <message>
        <source>A term with no translation is kept as it is, such as a surname. Transcription also expects these spellings.</source>
        <translation>Термин без перевода, например фамилия, остаётся как есть. Эти написания учитываются и при расшифровке.</translation>
    </message>
    <message>
        <source>Remove term</source>
        <translation>Удалить термин</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Glossary terms</source>
        <translation>Термины глоссария</translation>
    </message>
    <message>
        <source>Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>Глоссарии (*.csv *.tsv *.txt *.xlsx);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>Импорт глоссария</translation>
    </message>
    <message>
        <source>Term ({language})</source>
        <translation>Термин ({language})</translation>
    </message>
</context>
<context>
    <name>GlossaryList</name>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Your glossaries</source>
        <translation>Ваши глоссарии</translation>
    </message>
    <message>
        <source>Names to keep, and terms to translate your way. Choose one on the Files page.</source>
        <translation>Имена, которые нельзя менять, и термины с вашим переводом. Выберите глоссарий на странице «Файлы».</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Создать…</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>Его файл не читается</translation>
    </message>
    <message>
        <source>Terms: {count}</source>
        <translation>Терминов: {count}</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Change its terms or its name</source>
        <translation>Изменить термины или название</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Книга Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Показать в папке</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Экспорт завершён.</translation>
    </message>
    <message>
        <source>Delete the glossary “{name}”?</source>
        <translation>Удалить глоссарий «{name}»?</translation>
    </message>
    <message>
        <source>Its terms cannot be brought back, unless you export them first. Files that are waiting with it are done without a glossary.</source>
        <translation>Его термины нельзя будет вернуть, если сначала не экспортировать их. Файлы в очереди, для которых он выбран, будут обработаны без глоссария.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Show folder</source>
        <translation>Показать папку</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Очистить…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>The library, the file list, unfinished work, the log: {size}. Corrected work stays until you delete it.</source>
        <translation>Библиотека, список файлов, незавершённые работы, журнал: {size}. Работы с исправлениями хранятся, пока вы их не удалите.</translation>
    </message>
    <message>
        <source>The library is emptied, with its live sessions and any corrections made in Review. Your files, results, models, glossaries, translation memory and settings stay.</source>
        <translation>Библиотека будет очищена вместе с сеансами субтитров и исправлениями, сделанными в редакторе. Ваши файлы, результаты, модели, глоссарии, память переводов и настройки останутся.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>Очистить историю?</translation>
    </message>
    <message>
        <source>These have corrections, which cannot be brought back: {names}.</source>
        <translation>В этих работах есть исправления, которые нельзя будет вернуть: {names}.</translation>
    </message>
    <message>
        <source>Clear the history, with your corrections?</source>
        <translation>Очистить историю вместе с вашими исправлениями?</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then clear the history.</source>
        <translation>Дождитесь конца работы или отмените её, затем очистите историю.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka ещё работает.</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>История очищена.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>Импорт модели</translation>
    </message>
    <message>
        <source>Model to import</source>
        <translation>Модель для импорта</translation>
    </message>
    <message>
        <source>A file, a folder, or a model&apos;s address on Hugging Face</source>
        <translation>Файл, папка или адрес модели на Hugging Face</translation>
    </message>
    <message>
        <source>Its own name</source>
        <translation>Исходное название</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Определить</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Add the models that Tolka has saved on another computer, or a model that you have downloaded yourself. Tolka can use Whisper, Parakeet, M2M-100, SMALL-100 and T5 models, such as one that was trained further for your language.</source>
        <translation>Добавьте модели, сохранённые в Tolka на другом компьютере, или модель, которую вы скачали сами. Tolka работает с моделями Whisper, Parakeet, M2M-100, SMALL-100 и T5, в том числе дообученными для вашего языка.</translation>
    </message>
    <message>
        <source>Needed only for a SMALL-100 or M2M-100 translator.</source>
        <translation>Нужно только для модели перевода SMALL-100 или M2M-100.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>На основе</translation>
    </message>
    <message>
        <source>Choose a file of models</source>
        <translation>Выберите файл с моделями</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>Выберите папку модели</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Папка…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>, </source>
        <comment>between languages</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>африкаанс</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>амхарский</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>арабский</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>ассамский</translation>
    </message>
    <message>
        <source>Asturian</source>
        <translation>астурийский</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>азербайджанский</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>башкирский</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>белорусский</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>болгарский</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>бенгальский</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>тибетский</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>бретонский</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>боснийский</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>каталанский</translation>
    </message>
    <message>
        <source>Cebuano</source>
        <translation>себуано</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>чешский</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>валлийский</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>датский</translation>
    </message>
    <message>
        <source>German</source>
        <translation>немецкий</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>греческий</translation>
    </message>
    <message>
        <source>English</source>
        <translation>английский</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>испанский</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>эстонский</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>баскский</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>персидский</translation>
    </message>
    <message>
        <source>Fula</source>
        <translation>фула</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>финский</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>фарерский</translation>
    </message>
    <message>
        <source>French</source>
        <translation>французский</translation>
    </message>
    <message>
        <source>Western Frisian</source>
        <translation>западнофризский</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>ирландский</translation>
    </message>
    <message>
        <source>Scottish Gaelic</source>
        <translation>шотландский гэльский</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>галисийский</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>гуджарати</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>хауса</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>гавайский</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>иврит</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>хинди</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>хорватский</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>гаитянский креольский</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>венгерский</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>армянский</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>индонезийский</translation>
    </message>
    <message>
        <source>Igbo</source>
        <translation>игбо</translation>
    </message>
    <message>
        <source>Ilocano</source>
        <translation>илоканский</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>исландский</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>итальянский</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>японский</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>яванский</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>грузинский</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>казахский</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>кхмерский</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>каннада</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>корейский</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>латинский</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>люксембургский</translation>
    </message>
    <message>
        <source>Ganda</source>
        <translation>ганда</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>лингала</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>лаосский</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>литовский</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>латышский</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>малагасийский</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>маори</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>македонский</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>малаялам</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>монгольский</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>маратхи</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>малайский</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>мальтийский</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>бирманский</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>непальский</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>нидерландский</translation>
    </message>
    <message>
        <source>Norwegian Nynorsk</source>
        <translation>норвежский (нюнорск)</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>норвежский</translation>
    </message>
    <message>
        <source>Northern Sotho</source>
        <translation>северный сото</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>окситанский</translation>
    </message>
    <message>
        <source>Odia</source>
        <translation>ория</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>панджаби</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>польский</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>пушту</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>португальский</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>румынский</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>русский</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>санскрит</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>синдхи</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>сингальский</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>словацкий</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>словенский</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>шона</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>сомалийский</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>албанский</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>сербский</translation>
    </message>
    <message>
        <source>Swati</source>
        <translation>свази</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>сунданский</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>шведский</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>суахили</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>тамильский</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>телугу</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>таджикский</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>тайский</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>туркменский</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>тагальский</translation>
    </message>
    <message>
        <source>Tswana</source>
        <translation>тсвана</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>турецкий</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>татарский</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>украинский</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>урду</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>узбекский</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>вьетнамский</translation>
    </message>
    <message>
        <source>Wolof</source>
        <translation>волоф</translation>
    </message>
    <message>
        <source>Xhosa</source>
        <translation>коса</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>идиш</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>йоруба</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>кантонский</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>китайский</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>китайский (упрощённый)</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>китайский (традиционный)</translation>
    </message>
    <message>
        <source>Zulu</source>
        <translation>зулу</translation>
    </message>
</context>
<context>
    <name>LanguageAdder</name>
    <message>
        <source>Language of scans</source>
        <translation>Язык сканов</translation>
    </message>
    <message>
        <source>Choose a language</source>
        <translation>Выберите язык</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Установить</translation>
    </message>
    <message>
        <source>Install the language</source>
        <translation>Установить язык</translation>
    </message>
    <message>
        <source>Each is downloaded when a page needs it, under the Apache-2.0 licence.</source>
        <translation>Каждый язык скачивается, когда он нужен для страницы, по лицензии Apache-2.0.</translation>
    </message>
    <message>
        <source>On this computer already: {languages}</source>
        <translation>Уже есть на этом компьютере: {languages}</translation>
    </message>
</context>
<context>
    <name>LanguageList</name>
    <message>
        <source>Search languages</source>
        <translation>Поиск языка</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>No such language</source>
        <translation>Такого языка нет</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Все языки</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>The language changes when the window is opened again.</source>
        <translation>Язык сменится, когда окно откроется снова.</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>Открыть заново</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Every language but English is machine-written.</source>
        <translation>Тексты на всех языках, кроме английского, написаны машиной.</translation>
    </message>
    <message>
        <source>Language of this window</source>
        <translation>Язык интерфейса</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Search names and text</source>
        <translation>Поиск по названиям и тексту</translation>
    </message>
    <message>
        <source>Corrected work and live sessions stay until you delete them. Other text is forgotten once the files written from it are gone.</source>
        <translation>Работы с исправлениями и сеансы субтитров хранятся, пока вы их не удалите. Остальной текст удаляется, когда не остаётся созданных из него файлов.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Здесь пока ничего нет</translation>
    </message>
    <message>
        <source>Transcripts, translated documents and live sessions gather here.</source>
        <translation>Здесь собираются расшифровки, переведённые документы и сеансы субтитров.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Попробовать на примере</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>Найдено: {count}</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>Всего: {count}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Split at the cursor</source>
        <translation>Разделить у курсора</translation>
    </message>
    <message>
        <source>Merge lines</source>
        <translation>Объединить строки</translation>
    </message>
    <message>
        <source>Insert a line below</source>
        <translation>Вставить строку ниже</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>Вставить строку выше</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>Удалить строки</translation>
    </message>
    <message>
        <source>Copy as a quote</source>
        <translation>Копировать как цитату</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin, and split.</source>
        <translation>Поставьте курсор туда, где должна начаться новая строка, и разделите.</translation>
    </message>
    <message>
        <source>Deleted a line.</source>
        <translation>Строка удалена.</translation>
    </message>
    <message>
        <source>Lines deleted: {count}.</source>
        <translation>Удалено строк: {count}.</translation>
    </message>
    <message>
        <source>Copied: {text}</source>
        <translation>Скопировано: {text}</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message>
        <source>Doubtful: {words}</source>
        <translation>Под сомнением: {words}</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Субтитр</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Говорящий</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Расшифровка</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>Characters in the widest line</source>
        <translation>Символов в самой длинной строке</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Символов в секунду</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>Lines</source>
        <translation>Строки</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Play or pause</source>
        <translation>Воспроизведение или пауза</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>Прослушать строку</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Перемотать назад</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>Перемотать вперёд</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>It cannot be played, but its text can still be corrected.</source>
        <translation>Воспроизвести запись нельзя, но её текст можно исправлять.</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Start or stop</source>
        <translation>Начать или остановить</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>Прошлые сеансы</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Look for microphones again</source>
        <translation>Снова найти микрофоны</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Определить язык</translation>
    </message>
    <message>
        <source>Language spoken</source>
        <translation>Язык речи</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Перевести на</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Без перевода</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Субтитры</translation>
    </message>
    <message>
        <source>Press Start, and what is said appears here.</source>
        <translation>Нажмите «Начать», и сказанное появится здесь.</translation>
    </message>
    <message>
        <source>Keep the sound</source>
        <translation>Сохранять звук</translation>
    </message>
    <message>
        <source>Record the session, so that you can play it and transcribe it again later</source>
        <translation>Записывать сеанс, чтобы потом прослушать его и расшифровать снова</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Открыть в редакторе</translation>
    </message>
    <message>
        <source>Floating captions</source>
        <translation>Поверх окон</translation>
    </message>
    <message>
        <source>Show the captions above all other windows</source>
        <translation>Показывать субтитры поверх всех окон</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Искать снова</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>Locating</name>
    <message>
        <source>Locate…</source>
        <translation>Указать…</translation>
    </message>
    <message>
        <source>Where is {name} now?</source>
        <translation>Где теперь находится {name}?</translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message>
        <source>Translation memory</source>
        <translation>Память переводов</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search the translation memory</source>
        <translation>Поиск в памяти переводов</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Очистить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Экспорт завершён.</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>Записей с такими словами нет.</translation>
    </message>
    <message>
        <source>Empty. Correct a translation in Review, or import a TMX file.</source>
        <translation>Пока пусто. Исправьте перевод в редакторе или импортируйте файл TMX.</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>Импорт {name}…</translation>
    </message>
    <message>
        <source>The newest {shown} of {total}. Search to find others.</source>
        <translation>Показаны последние: {shown} из {total}. Остальные можно найти поиском.</translation>
    </message>
    <message>
        <source>Entries: {count}. Double-click one to change it.</source>
        <translation>Записей: {count}. Дважды щёлкните запись, чтобы изменить её.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>Удалить %n запись?</numerusform>
            <numerusform>Удалить %n записи?</numerusform>
            <numerusform>Удалить %n записей?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this entry?</source>
        <translation>Удалить эту запись?</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Clear the whole translation memory?</source>
        <translation>Очистить всю память переводов?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>This cannot be undone. Your corrected files stay as they are.</source>
        <translation>Это действие нельзя отменить. Ваши исправленные файлы останутся как есть.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx *.TMX);;All files (*)</source>
        <translation>Память переводов (*.tmx *.TMX);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx)</source>
        <translation>Память переводов (*.tmx)</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}.</source>
        <translation>Добавлено: {added}. Уже было: {known}.</translation>
    </message>
</context>
<context>
    <name>MemoryModel</name>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменено</translation>
    </message>
    <message>
        <source>A newer translation of this sentence is used instead.</source>
        <translation>Вместо этого используется более новый перевод предложения.</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Заменено</translation>
    </message>
</context>
<context>
    <name>MemoryRow</name>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>A sentence that you corrected or confirmed is used when it comes again.</source>
        <translation>Исправленный или подтверждённый вами перевод используется, когда предложение встречается снова.</translation>
    </message>
    <message>
        <source>Remember my corrections</source>
        <translation>Запоминать мои исправления</translation>
    </message>
</context>
<context>
    <name>MemoryTable</name>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>&amp;Открыть файлы…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Открыть &amp;папку…</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>&amp;Следить за папкой…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation>Попробовать на п&amp;римере</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Закрыть окно</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выйти</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>В&amp;ернуть</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Вы&amp;делить всё</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>Показать &amp;журнал</translation>
    </message>
    <message>
        <source>&amp;About Tolka</source>
        <translation>&amp;О программе Tolka</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tolka works with models that stay on this computer. Choose which to use:</source>
        <translation>Tolka работает с моделями, которые хранятся на этом компьютере. Выберите нужные:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>For turning speech into text</source>
        <translation>Для расшифровки речи</translation>
    </message>
    <message>
        <source>For translating</source>
        <translation>Для перевода</translation>
    </message>
    <message>
        <source>For summaries</source>
        <translation>Для сводок</translation>
    </message>
    <message>
        <source>For telling speakers apart</source>
        <translation>Для определения говорящих</translation>
    </message>
    <message>
        <source>For reading scans and photos</source>
        <translation>Для распознавания сканов и фото</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Рекомендуется для языка: {language}</translation>
    </message>
    <message>
        <source>Leave out for now</source>
        <translation>Пока пропустить</translation>
    </message>
    <message>
        <source>“Retry” adds it later</source>
        <translation>Можно добавить позже кнопкой «Повторить»</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>Уже установлена</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>лицензия {licence}</translation>
    </message>
    <message>
        <source>This can be done without a download</source>
        <translation>Это можно сделать без скачивания</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>ModelRow</name>
    <message>
        <source>Install</source>
        <translation>Установить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Выбрана</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Установлена</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Повреждена</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} на диске</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>{size} для скачивания</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>лицензия {licence}</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Рекомендуется для языка: {language}</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>Переустановить</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Its files are intact, and it passed its test.</source>
        <translation>Файлы модели целы, проверка пройдена.</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Её можно будет скачать снова.</translation>
    </message>
    <message>
        <source>Remove the model {name}?</source>
        <translation>Удалить модель {name}?</translation>
    </message>
    <message>
        <source>To use it again, you will have to import it again.</source>
        <translation>Чтобы снова ею пользоваться, придётся импортировать её заново.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Удаление…</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Quickest</source>
        <translation>Самая быстрая</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстрая</translation>
    </message>
    <message>
        <source>Most languages</source>
        <translation>Максимум языков</translation>
    </message>
    <message>
        <source>Very accurate, but slow</source>
        <translation>Очень точная, но медленная</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>Самая точная</translation>
    </message>
    <message>
        <source>From English only</source>
        <translation>Только с английского</translation>
    </message>
    <message>
        <source>{quality} ({name})</source>
        <translation>{quality} ({name})</translation>
    </message>
    <message>
        <source>Language for scans ({name})</source>
        <translation>Язык для сканов ({name})</translation>
    </message>
    <message>
        <source>Model “{name}”</source>
        <translation>Модель «{name}»</translation>
    </message>
    <message>
        <source>The smallest, and it makes the most mistakes</source>
        <translation>Самая маленькая, ошибается чаще всех</translation>
    </message>
    <message>
        <source>Good for clear speech, and less so for noise</source>
        <translation>Хороша для чёткой речи, хуже справляется с шумом</translation>
    </message>
    <message>
        <source>Accurate, and knows about 100 languages</source>
        <translation>Точная, знает около 100 языков</translation>
    </message>
    <message>
        <source>Knows about 100 languages</source>
        <translation>Знает около 100 языков</translation>
    </message>
    <message>
        <source>Fast too, but only for 25 European languages</source>
        <translation>К тому же быстрая, но только для 25 европейских языков</translation>
    </message>
    <message>
        <source>Translates between 100 languages</source>
        <translation>Переводит между 100 языками</translation>
    </message>
    <message>
        <source>Translates English into German, French and Romanian</source>
        <translation>Переводит с английского на немецкий, французский и румынский</translation>
    </message>
    <message>
        <source>Writes a short summary of a long text</source>
        <translation>Составляет краткую сводку длинного текста</translation>
    </message>
    <message>
        <source>Tells who says what</source>
        <translation>Различает, кто что говорит</translation>
    </message>
    <message>
        <source>Script and orientation</source>
        <translation>Письменность и ориентация</translation>
    </message>
    <message>
        <source>Serbian (Cyrillic)</source>
        <translation>Сербский (кириллица)</translation>
    </message>
    <message>
        <source>Serbian (Latin)</source>
        <translation>Сербский (латиница)</translation>
    </message>
    <message>
        <source>Speech model ({name})</source>
        <translation>Речевая модель ({name})</translation>
    </message>
    <message>
        <source>Translator ({name})</source>
        <translation>Модель перевода ({name})</translation>
    </message>
    <message>
        <source>Summariser ({name})</source>
        <translation>Модель для сводок ({name})</translation>
    </message>
    <message>
        <source>Speaker model ({name})</source>
        <translation>Модель говорящих ({name})</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Save for another computer…</source>
        <translation>Сохранить для другого ПК…</translation>
    </message>
    <message>
        <source>Puts the installed models into one file, to import there</source>
        <translation>Собирает установленные модели в один файл для импорта на другом компьютере</translation>
    </message>
    <message>
        <source>Models do Tolka&apos;s work. Each is downloaded when it is first needed.</source>
        <translation>Всю работу в Tolka выполняют модели. Каждая скачивается, когда нужна впервые.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} на диске</translation>
    </message>
    <message>
        <source>Speech into text</source>
        <translation>Речь в текст</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Говорящие</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Сводки</translation>
    </message>
    <message>
        <source>Languages of scans and photos</source>
        <translation>Языки сканов и фото</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Повреждённые</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>It is used whenever it is needed.</source>
        <translation>Она будет использоваться по мере надобности.</translation>
    </message>
    <message>
        <source>Choose “Use” beside it to work with it.</source>
        <translation>Чтобы работать с ней, нажмите рядом «Выбрать».</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Импорт завершён.</translation>
    </message>
    <message>
        <source>Save the models for another computer</source>
        <translation>Сохранить модели для другого компьютера</translation>
    </message>
    <message>
        <source>Saving the models…</source>
        <translation>Сохранение моделей…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import” on this page.</source>
        <translation>На другом компьютере нажмите «Импорт» на этой же странице.</translation>
    </message>
    <message>
        <source>The models are saved in one file.</source>
        <translation>Модели сохранены в одном файле.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Показать в папке</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name this session</source>
        <translation>Назовите этот сеанс</translation>
    </message>
    <message>
        <source>Name of the session</source>
        <translation>Название сеанса</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>Ещё параметры</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Определить</translation>
    </message>
    <message>
        <source>PDF with the same layout</source>
        <translation>PDF с тем же оформлением</translation>
    </message>
    <message>
        <source>Word file</source>
        <translation>Файл Word</translation>
    </message>
    <message>
        <source>PDFs and scans</source>
        <translation>PDF и сканы</translation>
    </message>
    <message>
        <source>The kind of file that their translation is saved as.</source>
        <translation>Тип файла, в котором сохраняется их перевод.</translation>
    </message>
    <message>
        <source>Pictures in folders</source>
        <translation>Изображения в папках</translation>
    </message>
    <message>
        <source>Also read the text in a folder&apos;s scans and photos.</source>
        <translation>Также распознавать текст на сканах и фото в папке.</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>Оба языка</translation>
    </message>
    <message>
        <source>Keep the original beside its translation.</source>
        <translation>Оставлять оригинал рядом с переводом.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Also write a machine-made summary of each file.</source>
        <translation>Также составлять автоматическую сводку каждого файла.</translation>
    </message>
    <message>
        <source>Subtitled copy</source>
        <translation>Копия с субтитрами</translation>
    </message>
    <message>
        <source>Also copy each video, with a subtitle track for each language.</source>
        <translation>Также создавать копию каждого видео с дорожкой субтитров для каждого языка.</translation>
    </message>
    <message>
        <source>Straight into English</source>
        <translation>Сразу на английский</translation>
    </message>
    <message>
        <source>Write an English transcript, whatever language is spoken.</source>
        <translation>Создавать расшифровку на английском, каким бы ни был язык речи.</translation>
    </message>
    <message>
        <source>Words to expect</source>
        <translation>Ожидаемые слова</translation>
    </message>
    <message>
        <source>Names and spellings in a recording.</source>
        <translation>Имена и написание слов из записи.</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>Звуковая дорожка</translation>
    </message>
    <message>
        <source>For a video that has several.</source>
        <translation>Для видео, в котором их несколько.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Кодировка текста</translation>
    </message>
    <message>
        <source>For text that comes out garbled.</source>
        <translation>Если вместо текста непонятные символы.</translation>
    </message>
    <message>
        <source>These apply to the files that you add or retry next.</source>
        <translation>Параметры действуют для файлов, которые вы после этого добавите или запустите повторно.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Tolka captions</source>
        <translation>Субтитры Tolka</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Субтитры</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Original and translation</source>
        <translation>Оригинал и перевод</translation>
    </message>
    <message>
        <source>Original only</source>
        <translation>Только оригинал</translation>
    </message>
    <message>
        <source>Translation only</source>
        <translation>Только перевод</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Уменьшить текст</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Увеличить текст</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>PagePanel</name>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Страница {number} из {count}</translation>
    </message>
    <message>
        <source>This does not fit, so a note holds all of it. A shorter wording may fit.</source>
        <translation>Текст не помещается, поэтому целиком он приведён в примечании. Более короткий вариант может поместиться.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Вживую</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>Recognising the text</source>
        <translation>Распознавание текста</translation>
    </message>
    <message>
        <source>Handwriting and blurred print cannot be read.</source>
        <translation>Рукописный и размытый текст не распознаётся.</translation>
    </message>
    <message>
        <source>No text was found in the picture.</source>
        <translation>На изображении не найден текст.</translation>
    </message>
    <message>
        <source>Check the marked words against the picture</source>
        <translation>Сверьте помеченные слова с изображением</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>line {number}</source>
        <translation>строка {number}</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>страница {number}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>абзац {number}</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>слайд {number}</translation>
    </message>
    <message>
        <source>body</source>
        <translation>основной текст</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>закладка</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>диаграмма</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>примечание</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>примечания</translation>
    </message>
    <message>
        <source>cross-reference</source>
        <translation>перекрёстная ссылка</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>схема</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>рисунок</translation>
    </message>
    <message>
        <source>embedded object</source>
        <translation>внедрённый объект</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>концевые сноски</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>нижний колонтитул</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>сноски</translation>
    </message>
    <message>
        <source>form</source>
        <translation>форма</translation>
    </message>
    <message>
        <source>header</source>
        <translation>верхний колонтитул</translation>
    </message>
    <message>
        <source>header or footer</source>
        <translation>колонтитул</translation>
    </message>
    <message>
        <source>input hint</source>
        <translation>подсказка для ввода</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>заметки</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>изображение</translation>
    </message>
    <message>
        <source>picture description</source>
        <translation>описание изображения</translation>
    </message>
    <message>
        <source>print header</source>
        <translation>колонтитул для печати</translation>
    </message>
    <message>
        <source>section name</source>
        <translation>название раздела</translation>
    </message>
    <message>
        <source>slide layout</source>
        <translation>макет слайда</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>оглавление</translation>
    </message>
    <message>
        <source>title</source>
        <translation>заголовок</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play</source>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Position in seconds</source>
        <translation>Позиция в секундах</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Перемотать назад</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Text so far</source>
        <translation>Текст на данный момент</translation>
    </message>
    <message>
        <source>Heard so far in {name}</source>
        <translation>Уже расшифровано в {name}</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Getting ready…</source>
        <translation>Подготовка…</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Расшифровка</translation>
    </message>
    <message>
        <source>Telling the speakers apart</source>
        <translation>Определение говорящих</translation>
    </message>
    <message>
        <source>Recognising the text</source>
        <translation>Распознавание текста</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Waiting for another Tolka that is installing: {model}</source>
        <translation>Ожидание другой копии Tolka, которая ведёт установку: {model}</translation>
    </message>
    <message>
        <source>Downloading: {model}</source>
        <translation>Скачивание: {model}</translation>
    </message>
    <message>
        <source>The server is busy, and has asked Tolka to wait</source>
        <translation>Сервер занят и попросил Tolka подождать</translation>
    </message>
    <message>
        <source>Preparing for this computer: {model}</source>
        <translation>Подготовка для этого компьютера: {model}</translation>
    </message>
    <message>
        <source>Testing: {model}</source>
        <translation>Проверка: {model}</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>Вёрстка страниц</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>Составление сводки</translation>
    </message>
    <message>
        <source>Copying the video with its subtitles</source>
        <translation>Копирование видео с субтитрами</translation>
    </message>
    <message>
        <source>Comparing the subtitles with the speech</source>
        <translation>Сравнение субтитров с речью</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} из {total}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>about {s} s left</source>
        <translation>осталось около {s} с</translation>
    </message>
    <message>
        <source>about {h} h {m} min left</source>
        <translation>осталось около {h} ч {m} мин</translation>
    </message>
    <message>
        <source>about {m} min left</source>
        <translation>осталось около {m} мин</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Остановка…</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Cancel all</source>
        <translation>Отменить все</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>Убрать завершённые</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>Готово: {done} из {total}</translation>
    </message>
    <message>
        <source>{count} partly done</source>
        <translation>частично: {count}</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>с ошибкой: {count}</translation>
    </message>
</context>
<context>
    <name>QueueRunner</name>
    <message>
        <source>Its glossary has been deleted, so it is done without one.</source>
        <translation>Выбранный для файла глоссарий удалён, поэтому файл обрабатывается без него.</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Live session, {date}</source>
        <translation>Сеанс субтитров, {date}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Пока нечего редактировать</translation>
    </message>
    <message>
        <source>When a file is done, open it here to listen, search and correct it.</source>
        <translation>Когда файл будет готов, откройте его здесь, чтобы слушать, искать и исправлять.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Попробовать на примере</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Translation to show</source>
        <translation>Какой перевод показывать</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Говорящие</translation>
    </message>
    <message>
        <source>The text of {name} is no longer stored.</source>
        <translation>Текст файла {name} больше не хранится.</translation>
    </message>
    <message>
        <source>To review it, choose “Start over” on the Files page.</source>
        <translation>Чтобы открыть его в редакторе, нажмите «Начать заново» на странице «Файлы».</translation>
    </message>
    <message>
        <source>{name} is no longer in {folder}.</source>
        <translation>Файла {name} больше нет в {folder}.</translation>
    </message>
    <message>
        <source>Its text can still be corrected.</source>
        <translation>Его текст по-прежнему можно исправлять.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Указать…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Сохранено как {name}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Заменить файлы</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
</context>
<context>
    <name>SavedSessions</name>
    <message>
        <source>Nothing has been saved yet</source>
        <translation>Пока ничего не сохранено</translation>
    </message>
    <message>
        <source>Delete this session…</source>
        <translation>Удалить этот сеанс…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>Расшифровка…</translation>
    </message>
    <message>
        <source>Damaged lines are left out: {count}.</source>
        <translation>Пропущено повреждённых строк: {count}.</translation>
    </message>
    <message>
        <source>What is left of them is in {path}.</source>
        <translation>То, что от них осталось, находится в {path}.</translation>
    </message>
    <message>
        <source>Translation into {language}…</source>
        <translation>Перевод на {language}…</translation>
    </message>
    <message>
        <source>Transcript with {language}…</source>
        <translation>Расшифровка и перевод на {language}…</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>Звук (*.wav)</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Звук…</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Обычный текст (*.txt)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Документ Word (*.docx)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>Субтитры SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>Субтитры WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON со временем слов (*.json)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Экспорт завершён.</translation>
    </message>
    <message>
        <source>Delete the session “{name}”?</source>
        <translation>Удалить сеанс «{name}»?</translation>
    </message>
    <message>
        <source>Its text, its corrections and any sound kept with it cannot be brought back.</source>
        <translation>Его текст, исправления и сохранённый звук нельзя будет вернуть.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Other wordings</source>
        <translation>Другие варианты</translation>
    </message>
    <message>
        <source>Remember this sentence</source>
        <translation>Запомнить предложение</translation>
    </message>
    <message>
        <source>There is no translation here to remember.</source>
        <translation>Здесь нет перевода, который можно запомнить.</translation>
    </message>
    <message>
        <source>It is in the translation memory.</source>
        <translation>Предложение сохранено в памяти переводов.</translation>
    </message>
</context>
<context>
    <name>SessionBar</name>
    <message>
        <source>Transcribe all again</source>
        <translation>Расшифровать всё снова</translation>
    </message>
    <message>
        <source>The sound of this session was in {path}, which has been moved or changed.</source>
        <translation>Звук этого сеанса был в файле {path}, который перемещён или изменён.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept, so it cannot be played.</source>
        <translation>Звук этого сеанса не сохранён, поэтому прослушать его нельзя.</translation>
    </message>
    <message>
        <source>Transcribed again with {model}.</source>
        <translation>Расшифровано снова, модель: {model}.</translation>
    </message>
    <message>
        <source>These are the live captions. A slower model can make fewer errors.</source>
        <translation>Это живые субтитры. Более медленная модель может сделать меньше ошибок.</translation>
    </message>
    <message>
        <source>{model} (recommended)</source>
        <translation>{model} (рекомендуется)</translation>
    </message>
    <message>
        <source>Download: {size}</source>
        <translation>Нужно скачать: {size}</translation>
    </message>
    <message>
        <source>Transcribe this session again?</source>
        <translation>Расшифровать этот сеанс снова?</translation>
    </message>
    <message>
        <source>The new text starts without your corrections. The corrected text is kept: “Versions” in the Library brings it back.</source>
        <translation>В новом тексте не будет ваших исправлений. Исправленный текст сохранится: его можно вернуть кнопкой «Версии» в библиотеке.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Расшифровать снова</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The earlier text is kept: “Versions” in the Library brings it back.</source>
        <translation>Прежний текст сохраняется: его можно вернуть кнопкой «Версии» в библиотеке.</translation>
    </message>
    <message>
        <source>The live session has been transcribed again.</source>
        <translation>Сеанс субтитров расшифрован снова.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Glossaries</source>
        <translation>Глоссарии</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>Память переводов</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Субтитры</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Конфиденциальность</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Внешний вид</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Дополнительно</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>Речевая модель</translation>
    </message>
    <message>
        <source>Live captions model</source>
        <translation>Модель для живых субтитров</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>Модель перевода</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Turns recordings into text. The Models page describes each one.</source>
        <translation>Превращает записи в текст. Каждая модель описана на странице «Модели».</translation>
    </message>
    <message>
        <source>Choose a quicker one if captions fall behind.</source>
        <translation>Если субтитры отстают, выберите модель побыстрее.</translation>
    </message>
    <message>
        <source>For files, typed text and live captions.</source>
        <translation>Для файлов, введённого текста и живых субтитров.</translation>
    </message>
    <message>
        <source>“Fast” takes less time, and makes a few more mistakes.</source>
        <translation>В режиме «Быстро» времени уходит меньше, а ошибок чуть больше.</translation>
    </message>
    <message>
        <source>{model} (not downloaded)</source>
        <translation>{model} (не скачана)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Save results in</source>
        <translation>Папка для результатов</translation>
    </message>
    <message>
        <source>Transcript formats</source>
        <translation>Форматы расшифровки</translation>
    </message>
    <message>
        <source>Documents keep their own format.</source>
        <translation>Документы остаются в своём формате.</translation>
    </message>
    <message>
        <source>The folder of each original</source>
        <translation>Рядом с каждым оригиналом</translation>
    </message>
    <message>
        <source>A transcript needs at least one format.</source>
        <translation>Для расшифровки нужен хотя бы один формат.</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>Символов в строке</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Строк в субтитре</translation>
    </message>
    <message>
        <source>Longest time on screen, in seconds</source>
        <translation>Наибольшее время на экране, в секундах</translation>
    </message>
    <message>
        <source>Shortest time on screen, in seconds</source>
        <translation>Наименьшее время на экране, в секундах</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>По языку</translation>
    </message>
    <message>
        <source>Faster subtitles are marked in Review. “By language” means 20, but 9 in Chinese, 7 in Japanese and 12 in Korean.</source>
        <translation>Более быстрые субтитры помечаются в редакторе. «По языку» означает 20, но для китайского — 9, для японского — 7, для корейского — 12.</translation>
    </message>
    <message>
        <source>Take the first guess</source>
        <translation>Брать первый вариант</translation>
    </message>
    <message>
        <source>Compare several guesses</source>
        <translation>Сравнивать несколько вариантов</translation>
    </message>
    <message>
        <source>Avoid repeating words</source>
        <translation>Избегать повторов слов</translation>
    </message>
    <message>
        <source>How speech is worked out</source>
        <translation>Способ разбора речи</translation>
    </message>
    <message>
        <source>“Automatic” goes by “Quality”, and suits nearly every recording.</source>
        <translation>Режим «Автоматически» следует настройке «Качество» и подходит почти для любой записи.</translation>
    </message>
    <message>
        <source>Do the work on</source>
        <translation>Устройство для вычислений</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>Число ядер процессора</translation>
    </message>
    <message>
        <source>Reading speed, in characters a second</source>
        <translation>Скорость чтения, символов в секунду</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>Работать без сети</translation>
    </message>
    <message>
        <source>Tolka connects only to download models. This forbids even that.</source>
        <translation>Tolka выходит в сеть только для скачивания моделей. Эта настройка запрещает даже скачивание.</translation>
    </message>
    <message>
        <source>Never connect</source>
        <translation>Не подключаться</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Процессор</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Видеокарта</translation>
    </message>
    <message>
        <source>NVIDIA graphics card, for translation</source>
        <translation>Видеокарта NVIDIA, для перевода</translation>
    </message>
    <message>
        <source>Takes effect when Tolka next starts.</source>
        <translation>Вступит в силу при следующем запуске Tolka.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The settings were saved by a newer version of Tolka.</source>
        <translation>Настройки сохранены более новой версией Tolka.</translation>
    </message>
    <message>
        <source>The settings could not be read ({reason}).</source>
        <translation>Не удалось прочитать настройки ({reason}).</translation>
    </message>
    <message>
        <source>The settings have no version number.</source>
        <translation>В настройках нет номера версии.</translation>
    </message>
    <message>
        <source>The defaults are in use. The old file is kept as {path}.</source>
        <translation>Действуют настройки по умолчанию. Старый файл сохранён как {path}.</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {reason}.</source>
        <translation>Не удаётся сохранить настройки: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to {path}.</source>
        <translation>Проверьте, есть ли место на диске и право на запись в {path}.</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>To the playhead</source>
        <translation>К текущей позиции</translation>
    </message>
    <message>
        <source>So that the current subtitle starts at the playhead</source>
        <translation>Чтобы текущий субтитр начинался с позиции воспроизведения</translation>
    </message>
    <message>
        <source>Below zero, they come earlier.</source>
        <translation>Если число меньше нуля, субтитры появятся раньше.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Your words stay on this computer.</source>
        <translation>Ваши слова остаются на этом компьютере.</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>Tolka is already running but does not answer.</source>
        <translation>Tolka уже запущена, но не отвечает.</translation>
    </message>
    <message>
        <source>Close it, or end its process, and start Tolka again.</source>
        <translation>Закройте её или завершите её процесс и запустите Tolka снова.</translation>
    </message>
</context>
<context>
    <name>SpeakerMenu</name>
    <message>
        <source>Speakers</source>
        <translation>Говорящие</translation>
    </message>
    <message>
        <source>Give to {name}</source>
        <translation>Назначить: {name}</translation>
    </message>
    <message>
        <source>Give to a new speaker…</source>
        <translation>Назначить нового говорящего…</translation>
    </message>
    <message>
        <source>Give to nobody</source>
        <translation>Без говорящего</translation>
    </message>
    <message>
        <source>Rename {name}…</source>
        <translation>Переименовать «{name}»…</translation>
    </message>
    <message>
        <source>{name} into</source>
        <translation>«{name}» с</translation>
    </message>
    <message>
        <source>Rename {name} in every line</source>
        <translation>Переименовать «{name}» во всех строках</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Find speakers again</source>
        <translation>Определить говорящих снова</translation>
    </message>
    <message>
        <source>Find speakers</source>
        <translation>Определить говорящих</translation>
    </message>
    <message>
        <source>Who says the selected lines?</source>
        <translation>Кто произносит выделенные строки?</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Говорящий</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Loudness of the input</source>
        <translation>Громкость источника звука</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Tolka не слушает</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Запуск…</translation>
    </message>
    <message>
        <source>Listening. Nobody is speaking</source>
        <translation>Tolka слушает. Никто не говорит</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Tolka слушает</translation>
    </message>
    <message>
        <source>No sound. The input is muted, or nothing is playing</source>
        <translation>Звука нет. Источник выключен, или ничего не воспроизводится</translation>
    </message>
    <message>
        <source>{state}  ·  Captions are {seconds} s behind</source>
        <translation>{state}  ·  Субтитры отстают на {seconds} с</translation>
    </message>
    <message>
        <source>The input has stopped delivering sound</source>
        <translation>От источника перестал поступать звук</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Finishing the last words…</source>
        <translation>Обработка последних слов…</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>First point</source>
        <translation>Первая точка</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Вторая точка</translation>
    </message>
    <message>
        <source>is at</source>
        <translation>сейчас на</translation>
    </message>
    <message>
        <source>belongs at</source>
        <translation>должна быть на</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>For each point, select a subtitle, click on the waveform where it should start, and choose “Take”. Or type the times.</source>
        <translation>Для каждой точки выделите субтитр, щёлкните на звуковой волне там, где он должен начинаться, и нажмите «Взять». Или введите время вручную.</translation>
    </message>
</context>
<context>
    <name>Suggesting</name>
    <message>
        <source>Other wordings</source>
        <translation>Другие варианты</translation>
    </message>
</context>
<context>
    <name>SuggestionDelegate</name>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Memory {percent}%</source>
        <translation>Память {percent}%</translation>
    </message>
    <message>
        <source>Was: {words}.</source>
        <translation>Было: {words}.</translation>
    </message>
    <message>
        <source>Now: {words}.</source>
        <translation>Стало: {words}.</translation>
    </message>
</context>
<context>
    <name>SuggestionPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Использовать вариант</translation>
    </message>
    <message>
        <source>Close suggestions</source>
        <translation>Закрыть варианты</translation>
    </message>
    <message>
        <source>Looking for other wordings…</source>
        <translation>Поиск других вариантов…</translation>
    </message>
    <message>
        <source>Similar in the translation memory</source>
        <translation>Похожее в памяти переводов</translation>
    </message>
    <message>
        <source>Click a wording, or begin the sentence another way.</source>
        <translation>Щёлкните вариант или начните предложение иначе.</translation>
    </message>
    <message>
        <source>The model has no other wording.</source>
        <translation>Других вариантов у модели нет.</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Something went wrong inside Tolka ({error}).</source>
        <translation>В Tolka что-то пошло не так ({error}).</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, report it with the log from the Help menu.</source>
        <translation>Попробуйте ещё раз. Если ошибка повторяется, сообщите о ней и приложите журнал из меню «Справка».</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>Swap languages</source>
        <translation>Поменять языки местами</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>From</source>
        <translation>С языка</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Определить язык</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Перевести на</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>Type or paste text, or paste a picture</source>
        <translation>Введите текст либо вставьте текст или изображение</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Characters: {count}</source>
        <translation>Символов: {count}</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (определён)</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>Идёт перевод…</translation>
    </message>
    <message>
        <source>The translation model cannot translate the other way.</source>
        <translation>Модель перевода не умеет переводить в обратную сторону.</translation>
    </message>
    <message>
        <source>Waiting for the translation model</source>
        <translation>Ожидание модели перевода</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
</context>
<context>
    <name>TimingDialog</name>
    <message>
        <source>All subtitles</source>
        <translation>Все субтитры</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>Выделенные</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Что сдвигать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>TimingMenu</name>
    <message>
        <source>Timing</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Начать здесь</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Закончить здесь</translation>
    </message>
    <message>
        <source>Fit to the sound</source>
        <translation>Подогнать под звук</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>На кадр назад</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>На кадр вперёд</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Сдвинуть…</translation>
    </message>
    <message>
        <source>Stretch between two points…</source>
        <translation>Растянуть по двум точкам…</translation>
    </message>
    <message>
        <source>Convert the frame rate…</source>
        <translation>Изменить частоту кадров…</translation>
    </message>
    <message>
        <source>Give fast subtitles the free time</source>
        <translation>Продлить быстрые субтитры за счёт пауз</translation>
    </message>
    <message>
        <source>Break the lines automatically</source>
        <translation>Расставить переносы строк автоматически</translation>
    </message>
    <message>
        <source>No subtitle that is too fast has free time beside it.</source>
        <translation>Рядом со слишком быстрыми субтитрами нет свободного времени.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Stretch between two points</source>
        <translation>Растянуть по двум точкам</translation>
    </message>
    <message>
        <source>Convert the frame rate</source>
        <translation>Изменить частоту кадров</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Transcript</source>
        <translation>Расшифровка</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Субтитры</translation>
    </message>
    <message>
        <source>Choose the video…</source>
        <translation>Выбрать видео…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>No video has this name</source>
        <translation>Видео с таким именем нет</translation>
    </message>
    <message>
        <source>{name} lacks your latest changes. Export it again.</source>
        <translation>В файле {name} нет ваших последних изменений. Экспортируйте его снова.</translation>
    </message>
    <message>
        <source>Choose the video</source>
        <translation>Выберите видео</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>Звуковая волна</translation>
    </message>
</context>
<context>
    <name>WordDialog</name>
    <message>
        <source>Export to Word</source>
        <translation>Экспорт в Word</translation>
    </message>
    <message>
        <source>Prose by speaker</source>
        <translation>Текст по говорящим</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Taken from the file. Check it.</source>
        <translation>Взята из файла. Проверьте её.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>A table has a time every few lines.</source>
        <translation>В таблице время указано через каждые несколько строк.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Check that its extension is right, or choose “Text encoding” under “More options”.</source>
        <translation>Проверьте расширение файла или откройте «Ещё параметры» и задайте параметр «Кодировка текста».</translation>
    </message>
    <message>
        <source>The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose “Text encoding” under “More options”.</source>
        <translation>Текст не в UTF-8 и прочитан как {encoding}. Если буквы искажены, откройте «Ещё параметры» и задайте параметр «Кодировка текста».</translation>
    </message>
    <message>
        <source>Choose “Text encoding” under “More options”.</source>
        <translation>Откройте «Ещё параметры» и задайте параметр «Кодировка текста».</translation>
    </message>
    <message>
        <source>Use “Replace existing files”, or choose another output folder.</source>
        <translation>Нажмите «Заменить файлы» или выберите другую папку для результатов.</translation>
    </message>
    <message>
        <source>Choose one with “Translate into”, or ask for “Summary”.</source>
        <translation>Выберите язык в списке «Перевести на» или включите параметр «Сводка».</translation>
    </message>
    <message>
        <source>{name} has several audio tracks ({tracks}), and track {track} was transcribed. Choose another with “Audio track” under “More options”.</source>
        <translation>В файле {name} несколько звуковых дорожек ({tracks}), расшифрована дорожка {track}. Чтобы выбрать другую, откройте «Ещё параметры» и задайте параметр «Звуковая дорожка».</translation>
    </message>
    <message>
        <source>The Models page shows the other models.</source>
        <translation>Другие модели показаны на странице «Модели».</translation>
    </message>
    <message>
        <source>Choose a translation model in Settings.</source>
        <translation>Выберите модель перевода в настройках.</translation>
    </message>
    <message>
        <source>Check it on the Models page, and install it again if it is damaged.</source>
        <translation>Проверьте модель на странице «Модели» и переустановите, если она повреждена.</translation>
    </message>
    <message>
        <source>{remedy} If the language was misjudged, name it with “From”.</source>
        <translation>{remedy} Если язык определён неверно, укажите его в списке «С языка».</translation>
    </message>
    <message>
        <source>This was done before with other options ({options}), and its text is used as it is. “Start over” on the Files page does it again.</source>
        <translation>Этот файл уже обработан с другими параметрами ({options}), и его текст используется как есть. Чтобы обработать его снова, нажмите «Начать заново» на странице «Файлы».</translation>
    </message>
    <message>
        <source>Or choose “Word file” under “More options”.</source>
        <translation>Или откройте «Ещё параметры» и выберите «Файл Word».</translation>
    </message>
    <message>
        <source>Switch on “Speakers”.</source>
        <translation>Включите параметр «Говорящие».</translation>
    </message>
    <message>
        <source>Choose more formats in Settings.</source>
        <translation>Выберите больше форматов в настройках.</translation>
    </message>
    <message>
        <source>Choose another with “Name”.</source>
        <translation>Укажите другое в поле «Название».</translation>
    </message>
    <message>
        <source>The Models page shows which are.</source>
        <translation>Установленные модели показаны на странице «Модели».</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>Сначала удалите её или выберите другое название.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and import it again.</source>
        <translation>Удалите модель на странице «Модели» и импортируйте её заново.</translation>
    </message>
    <message>
        <source>Remove it on the Models page and install it again.</source>
        <translation>Удалите модель на странице «Модели» и установите её заново.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Любое число</translation>
    </message>
    <message>
        <source>For more languages and better translations, install the translator “Most languages” on the Models page.</source>
        <translation>Чтобы языков стало больше, а перевод — лучше, установите модель перевода «Максимум языков» на странице «Модели».</translation>
    </message>
    <message>
        <source>In Settings, switch off “Work offline” or choose an installed model. Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>Выключите в настройках «Работать без сети» или выберите установленную модель. Или перенесите модель с другого компьютера кнопкой «Импорт» на странице «Модели».</translation>
    </message>
    <message>
        <source>Choose the speech model “Most languages” in Settings, or a translation into English in place of “Straight into English”.</source>
        <translation>Выберите в настройках речевую модель «Максимум языков» или задайте перевод на английский вместо параметра «Сразу на английский».</translation>
    </message>
    <message>
        <source>In Settings, set “How speech is worked out” to “Automatic”, or choose the speech model “Most languages”.</source>
        <translation>В настройках задайте для параметра «Способ разбора речи» значение «Автоматически» или выберите речевую модель «Максимум языков».</translation>
    </message>
    <message>
        <source>{known} For others, choose the speech model “Most languages” in Settings.</source>
        <translation>{known} Для других языков выберите в настройках речевую модель «Максимум языков».</translation>
    </message>
    <message>
        <source>Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>Или перенесите модель с другого компьютера кнопкой «Импорт» на странице «Модели».</translation>
    </message>
    <message>
        <source>This speech model has only one way of working out speech.</source>
        <translation>У этой речевой модели только один способ разбора речи.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because {host} refused the download of the usual one.</source>
        <translation>Доступна только модель перевода с английского: сервер {host} отказал в скачивании обычной модели.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one is not installed and Tolka is offline.</source>
        <translation>Доступна только модель перевода с английского: обычная модель не установлена, а Tolka работает без сети.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one could not be downloaded.</source>
        <translation>Доступна только модель перевода с английского: обычную модель не удалось скачать.</translation>
    </message>
    <message>
        <source>Downloading the model {name} ({size}, {licence} licence).</source>
        <translation>Скачивается модель {name} ({size}, лицензия {licence}).</translation>
    </message>
    <message>
        <source>Leave “Name” and “Based on” as they were.</source>
        <translation>Оставьте поля «Название» и «На основе» как были.</translation>
    </message>
    <message>
        <source>A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between them.</source>
        <translation>Название может содержать до 64 строчных латинских букв и цифр с точками, дефисами или _ между ними.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose the model that it was trained from.</source>
        <translation>В списке «На основе» выберите модель, на основе которой она обучена.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose “Detect”.</source>
        <translation>В списке «На основе» выберите «Определить».</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model {name} on the Models page and install it again.</source>
        <translation>Обновите Tolka или удалите модель {name} на странице «Модели» и установите её заново.</translation>
    </message>
    <message>
        <source>Copy it again, or make a new one with “Save for another computer”.</source>
        <translation>Скопируйте его заново или создайте новый кнопкой «Сохранить для другого ПК».</translation>
    </message>
    <message>
        <source>Install the model {name} on the Models page.</source>
        <translation>Установите модель {name} на странице «Модели».</translation>
    </message>
    <message>
        <source>A model could not be downloaded. Try again, or bring it over from another computer, with “Import” on the Models page.</source>
        <translation>Не удалось скачать модель. Попробуйте ещё раз или перенесите её с другого компьютера кнопкой «Импорт» на странице «Модели».</translation>
    </message>
    <message>
        <source>Only the translator from English is available.</source>
        <translation>Доступна только модель перевода с английского.</translation>
    </message>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>%n говорящий</numerusform>
            <numerusform>%n говорящих</numerusform>
            <numerusform>%n говорящих</numerusform>
        </translation>
    </message>
    <message>
        <source>You have checked this translation</source>
        <translation>Вы проверили этот перевод</translation>
    </message>
    <message>
        <source>From the translation memory</source>
        <translation>Из памяти переводов</translation>
    </message>
    <message>
        <source>Partly from the translation memory</source>
        <translation>Частично из памяти переводов</translation>
    </message>
    <message>
        <source>Speech that could not be made out</source>
        <translation>Неразборчивая речь</translation>
    </message>
    <message>
        <source>Seems to be spoken in another language</source>
        <translation>Похоже, сказано на другом языке</translation>
    </message>
    <message>
        <source>Hard to hear</source>
        <translation>Плохо слышно</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>Есть повторы</translation>
    </message>
    <message>
        <source>The numbers differ</source>
        <translation>Числа не совпадают</translation>
    </message>
    <message>
        <source>May lack a part, or is much too long</source>
        <translation>Возможно, часть пропущена или текст слишком длинный</translation>
    </message>
    <message>
        <source>Still in the original language</source>
        <translation>Осталось на языке оригинала</translation>
    </message>
    <message>
        <source>Seems to be in another language</source>
        <translation>Похоже, на другом языке</translation>
    </message>
    <message>
        <source>The original has changed since it was translated</source>
        <translation>Оригинал изменился после перевода</translation>
    </message>
    <message>
        <source>Put together from parts</source>
        <translation>Собрано из частей</translation>
    </message>
    <message>
        <source>The model cannot read or write one of its words</source>
        <translation>Модель не может прочитать или написать одно из слов</translation>
    </message>
    <message>
        <source>The glossary&apos;s wording may be missing</source>
        <translation>Возможно, нет перевода из глоссария</translation>
    </message>
    <message>
        <source>Taken from a similar sentence: check the differences</source>
        <translation>Взято из похожего предложения: проверьте отличия</translation>
    </message>
    <message>
        <source>A number may have been misread</source>
        <translation>Возможно, неверно распознано число</translation>
    </message>
    <message>
        <source>A word may have been misread</source>
        <translation>Возможно, неверно распознано слово</translation>
    </message>
    <message>
        <source>Does not fit on the page</source>
        <translation>Не помещается на странице</translation>
    </message>
    <message>
        <source>No font has some of its letters</source>
        <translation>Некоторых букв нет ни в одном шрифте</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>Слишком быстро для чтения</translation>
    </message>
    <message>
        <source>On screen too briefly</source>
        <translation>Слишком недолго на экране</translation>
    </message>
    <message>
        <source>On screen too long</source>
        <translation>Слишком долго на экране</translation>
    </message>
    <message>
        <source>A line is too wide</source>
        <translation>Слишком длинная строка</translation>
    </message>
    <message>
        <source>Too many lines</source>
        <translation>Слишком много строк</translation>
    </message>
    <message>
        <source>Overlaps its neighbour</source>
        <translation>Накладывается на соседний</translation>
    </message>
</context>
<context>
    <name>_PagePicture</name>
    <message>
        <source>The page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Click for the whole page, and again for the paragraph</source>
        <translation>Щёлкните, чтобы увидеть всю страницу, и ещё раз — чтобы вернуться к абзацу</translation>
    </message>
</context>
<context>
    <name>_RowPainter</name>
    <message>
        <source>And {count} more.</source>
        <translation>И ещё {count}.</translation>
    </message>
    <message>
        <source>Translation: {languages}</source>
        <translation>Перевод: {languages}</translation>
    </message>
</context>
</TS>
