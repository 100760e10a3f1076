<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>Listening to the line again…</source>
        <translation>Die Zeile wird erneut angehört…</translation>
    </message>
    <message>
        <source>Translating the line again…</source>
        <translation>Die Zeile wird erneut übersetzt…</translation>
    </message>
    <message>
        <source>Speakers cannot be found, as the sound of this session was not kept.</source>
        <translation>Sprecher können nicht erkannt werden, da der Ton dieser Sitzung nicht gespeichert wurde.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportiert.</translation>
    </message>
    <message>
        <source>“{term}” is in the glossary “{name}”.</source>
        <translation>„{term}“ steht im Glossar „{name}“.</translation>
    </message>
    <message>
        <source>The subtitles fit the sound as they are.</source>
        <translation>Die Untertitel passen bereits zum Ton.</translation>
    </message>
    <message>
        <source>The first moved by {first:+.2f} s, and the last by {last:+.2f} s.</source>
        <translation>Der erste wurde um {first:+.2f} s verschoben, der letzte um {last:+.2f} s.</translation>
    </message>
    <message>
        <source>Fitted to the sound.</source>
        <translation>An den Ton angepasst.</translation>
    </message>
    <message>
        <source>You changed the text meanwhile, so it stays as it is.</source>
        <translation>Sie haben den Text inzwischen geändert, daher bleibt er, wie er ist.</translation>
    </message>
    <message>
        <source>No speech was made out, so the line stays as it is.</source>
        <translation>Es war nichts Gesprochenes zu verstehen, daher bleibt die Zeile, wie sie ist.</translation>
    </message>
    <message>
        <source>The speech model heard the same words again.</source>
        <translation>Das Spracherkennungsmodell hat wieder dieselben Wörter gehört.</translation>
    </message>
    <message>
        <source>The translation came out the same again.</source>
        <translation>Die Übersetzung ist wieder gleich ausgefallen.</translation>
    </message>
    <message>
        <source>The machine-written summary is ready.</source>
        <translation>Die maschinell erstellte Zusammenfassung ist fertig.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Sprache erkennen</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Übersetzen nach</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Keine Übersetzung</translation>
    </message>
    <message>
        <source>Add another language</source>
        <translation>Weitere Sprache hinzufügen</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Tell who says what, as in an interview</source>
        <translation>Erkennen, wer was sagt, etwa in einem Interview</translation>
    </message>
    <message>
        <source>Number of speakers</source>
        <translation>Anzahl der Sprecher</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>For {language}, there is a faster speech model with fewer mistakes.</source>
        <translation>Für {language} gibt es ein schnelleres Spracherkennungsmodell, das weniger Fehler macht.</translation>
    </message>
    <message>
        <source>More options ({count})</source>
        <translation>Mehr Optionen ({count})</translation>
    </message>
</context>
<context>
    <name>CommandBar</name>
    <message>
        <source>Review</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Open result</source>
        <translation>Ergebnis öffnen</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Neu beginnen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Aus Liste entfernen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Locate file…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>live captions</source>
        <translation>Live-Untertitel</translation>
    </message>
    <message>
        <source>In use: {date}</source>
        <translation>In Verwendung: {date}</translation>
    </message>
    <message>
        <source>Restore {date}</source>
        <translation>{date} wiederherstellen</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>not corrected</source>
        <translation>nicht korrigiert</translation>
    </message>
    <message>
        <source>That version is in use again.</source>
        <translation>Diese Version wird wieder verwendet.</translation>
    </message>
    <message>
        <source>That version is in use again, and its files are written.</source>
        <translation>Diese Version wird wieder verwendet, und ihre Dateien sind gespeichert.</translation>
    </message>
    <message>
        <source>{name} has its file again.</source>
        <translation>{name} ist wieder mit der Datei verknüpft.</translation>
    </message>
    <message>
        <source>Delete the selected entries ({count})?</source>
        <translation>Die ausgewählten Einträge ({count}) löschen?</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>{name} löschen?</translation>
    </message>
    <message>
        <source>Delete this live session?</source>
        <translation>Diese Live-Sitzung löschen?</translation>
    </message>
    <message>
        <source>Your originals and the files that Tolka wrote stay.</source>
        <translation>Ihre eigenen Dateien und die daraus erstellten bleiben erhalten.</translation>
    </message>
    <message>
        <source>The text goes with its corrections and earlier versions, for good.</source>
        <translation>Der Text wird samt Korrekturen und früheren Versionen endgültig gelöscht.</translation>
    </message>
    <message>
        <source>The text, and any sound kept with a live session, go for good.</source>
        <translation>Der Text und der mit einer Live-Sitzung gespeicherte Ton werden endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then delete.</source>
        <translation>Warten Sie das Ende ab oder brechen Sie ab, bevor Sie löschen.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka arbeitet noch.</translation>
    </message>
</context>
<context>
    <name>DevicePicker</name>
    <message>
        <source>Sound input</source>
        <translation>Toneingang</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Standardeingang</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name} (nicht angeschlossen)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Tolka is still working. Stop and quit?</source>
        <translation>Tolka arbeitet noch. Abbrechen und beenden?</translation>
    </message>
    <message>
        <source>Unfinished files continue when you open Tolka again.</source>
        <translation>Unfertige Dateien werden weiterbearbeitet, wenn Sie Tolka wieder öffnen.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Abbrechen und beenden</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Das Protokoll ist leer.</translation>
    </message>
    <message>
        <source>The log is in this file:</source>
        <translation>Das Protokoll steht in dieser Datei:</translation>
    </message>
    <message>
        <source>Transcribes and translates on your own computer. The network is used only to download models.

Free software, built with Qt, FFmpeg, LiteRT and CTranslate2.</source>
        <translation>Transkribiert und übersetzt auf Ihrem eigenen Computer. Das Netzwerk wird nur zum Herunterladen von Modellen genutzt.

Freie Software, entwickelt mit Qt, FFmpeg, LiteRT und CTranslate2.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>DoubtStepper</name>
    <message>
        <source>Tolka marks where it was unsure. It misses some errors.</source>
        <translation>Tolka markiert, wo es unsicher war. Manche Fehler übersieht es.</translation>
    </message>
    <message>
        <source>Previous doubt</source>
        <translation>Vorige unsichere Stelle</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Nächste unsichere Stelle</translation>
    </message>
    <message>
        <source>{count} to check</source>
        <translation>{count} zu prüfen</translation>
    </message>
    <message>
        <source>No marks. Errors may remain</source>
        <translation>Nichts markiert. Fehler sind möglich</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>{name}  ·  {size}  ·  {licence} licence</source>
        <translation>{name}  ·  {size}  ·  Lizenz: {licence}</translation>
    </message>
    <message>
        <source>After that, Tolka carries on and works without the internet.</source>
        <translation>Danach macht Tolka weiter und arbeitet ohne Internet.</translation>
    </message>
    <message>
        <source>This needs a one-time download of {size}</source>
        <translation>Dafür ist ein einmaliger Download von {size} nötig</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is in the translation memory.</source>
        <translation>Der Satz steht im Übersetzungsspeicher.</translation>
    </message>
</context>
<context>
    <name>DropWindow</name>
    <message>
        <source>Recordings, videos, documents and whole folders</source>
        <translation>Aufnahmen, Videos, Dokumente und ganze Ordner</translation>
    </message>
    <message>
        <source>Drop to add</source>
        <translation>Zum Hinzufügen ablegen</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Looks right</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Neu transkribieren</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>Neu übersetzen</translation>
    </message>
    <message>
        <source>Show as subtitles</source>
        <translation>Als Untertitel zeigen</translation>
    </message>
    <message>
        <source>Update the translations of changed lines</source>
        <translation>Übersetzungen geänderter Zeilen aktualisieren</translation>
    </message>
    <message>
        <source>Update translations ({count})</source>
        <translation>Übersetzungen aktualisieren ({count})</translation>
    </message>
    <message>
        <source>There are no lines in this result.</source>
        <translation>Dieses Ergebnis enthält keine Zeilen.</translation>
    </message>
    <message>
        <source>Double-click to correct. Shift+Enter breaks the line.</source>
        <translation>Zum Korrigieren doppelklicken. Umschalt+Eingabe bricht die Zeile um.</translation>
    </message>
    <message>
        <source>Double-click a line to correct it.</source>
        <translation>Doppelklicken Sie auf eine Zeile, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>Click a line to hear it. Double-click to correct it.</source>
        <translation>Zeile zum Anhören anklicken, zum Korrigieren doppelklicken.</translation>
    </message>
    <message>
        <source>Double-click a sentence to correct it.</source>
        <translation>Doppelklicken Sie auf einen Satz, um ihn zu korrigieren.</translation>
    </message>
    <message>
        <source>Double-click a translation to correct it.</source>
        <translation>Doppelklicken Sie auf eine Übersetzung, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>Replaced once.</source>
        <translation>Einmal ersetzt.</translation>
    </message>
    <message>
        <source>Replacements made: {count}.</source>
        <translation>Ersetzungen: {count}.</translation>
    </message>
    <message>
        <source>In the glossary, “{term}” is expected in new recordings and never translated.</source>
        <translation>Steht „{term}“ im Glossar, wird es in neuen Aufnahmen erwartet und nie übersetzt.</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>Ins Glossar aufnehmen</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Check that it plays in a media player, or export it again as WAV or MP3.</source>
        <translation>Prüfen Sie, ob sich die Datei in einem Mediaplayer abspielen lässt, oder exportieren Sie sie erneut als WAV oder MP3.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} ist leer.</translation>
    </message>
    <message>
        <source>Copy or record it again.</source>
        <translation>Kopieren Sie die Datei erneut oder wiederholen Sie die Aufnahme.</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translation>{name} kann nicht geöffnet werden: {reason}.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Prüfen Sie den Pfad und seine Zugriffsrechte.</translation>
    </message>
    <message>
        <source>{name} is a playlist, and a recording must be one file.</source>
        <translation>{name} ist eine Wiedergabeliste, eine Aufnahme muss aber eine einzelne Datei sein.</translation>
    </message>
    <message>
        <source>Choose the files that it lists.</source>
        <translation>Wählen Sie die darin aufgeführten Dateien.</translation>
    </message>
    <message>
        <source>{name} is not audio or video, or is too damaged to open.</source>
        <translation>{name} ist weder Audio noch Video oder zu stark beschädigt, um geöffnet zu werden.</translation>
    </message>
    <message>
        <source>{name} holds no readable sound.</source>
        <translation>{name} enthält keinen lesbaren Ton.</translation>
    </message>
    <message>
        <source>{name} has no audio track.</source>
        <translation>{name} hat keine Tonspur.</translation>
    </message>
    <message>
        <source>Choose a file with sound.</source>
        <translation>Wählen Sie eine Datei mit Ton.</translation>
    </message>
    <message>
        <source>There is no audio track {track}.</source>
        <translation>Es gibt keine Tonspur {track}.</translation>
    </message>
    <message>
        <source>Tracks count from 1.</source>
        <translation>Die Spuren werden ab 1 gezählt.</translation>
    </message>
    <message>
        <source>{name} has no audio track {track}.</source>
        <translation>{name} hat keine Tonspur {track}.</translation>
    </message>
    <message>
        <source>Its tracks are {tracks}.</source>
        <translation>Vorhandene Spuren: {tracks}.</translation>
    </message>
    <message>
        <source>{name} uses an audio codec that is unknown.</source>
        <translation>{name} verwendet einen unbekannten Audio-Codec.</translation>
    </message>
    <message>
        <source>The readable part ends at {end}.</source>
        <translation>Der lesbare Teil endet bei {end}.</translation>
    </message>
    <message>
        <source>{name} is unfinished: its header and its size disagree. {read}</source>
        <translation>{name} ist unvollständig: Dateikopf und Größe passen nicht zusammen. {read}</translation>
    </message>
    <message>
        <source>{name} should last {promised} but is damaged. {read}</source>
        <translation>{name} sollte {promised} dauern, ist aber beschädigt. {read}</translation>
    </message>
    <message>
        <source>{name} is damaged at {damage}. {read}</source>
        <translation>{name} ist bei {damage} beschädigt. {read}</translation>
    </message>
    <message>
        <source>{name} is unfinished: its end is missing. {read}</source>
        <translation>{name} ist unvollständig: Das Ende fehlt. {read}</translation>
    </message>
    <message>
        <source>Allow Tolka or your terminal in System Settings &gt; Privacy &amp; Security &gt; Microphone.</source>
        <translation>Erlauben Sie Tolka oder Ihrem Terminal den Zugriff unter Systemeinstellungen &gt; Datenschutz &amp; Sicherheit &gt; Mikrofon.</translation>
    </message>
    <message>
        <source>Allow desktop apps in Settings &gt; Privacy &amp; security &gt; Microphone.</source>
        <translation>Erlauben Sie Desktop-Apps den Zugriff unter Einstellungen &gt; Datenschutz und Sicherheit &gt; Mikrofon.</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>Zur Wahl stehen: {names}.</translation>
    </message>
    <message>
        <source>Permission to use the microphone was refused.</source>
        <translation>Der Zugriff auf das Mikrofon wurde verweigert.</translation>
    </message>
    <message>
        <source>No microphone or other sound input was found.</source>
        <translation>Es wurde kein Mikrofon und kein anderer Toneingang gefunden.</translation>
    </message>
    <message>
        <source>Connect one, and check that it is enabled in the system&apos;s sound settings.</source>
        <translation>Schließen Sie ein Gerät an und prüfen Sie, ob es in den Toneinstellungen des Systems aktiviert ist.</translation>
    </message>
    <message>
        <source>{name} has {channels} channels, and the limit is {most}.</source>
        <translation>{name} hat {channels} Kanäle, die Obergrenze ist {most}.</translation>
    </message>
    <message>
        <source>Export the channels that hold the speech as a new file.</source>
        <translation>Exportieren Sie die Kanäle, auf denen gesprochen wird, als neue Datei.</translation>
    </message>
    <message>
        <source>{name} states a sample rate of {rate} Hz, and the limits are {lowest} and {highest} Hz.</source>
        <translation>{name} gibt eine Abtastrate von {rate} Hz an, möglich sind {lowest} bis {highest} Hz.</translation>
    </message>
    <message>
        <source>Its header may be damaged. Export it again as WAV or MP3.</source>
        <translation>Der Dateikopf ist vielleicht beschädigt. Exportieren Sie die Datei erneut als WAV oder MP3.</translation>
    </message>
    <message>
        <source>The timestamps of {name} skip {hours} hours, and the limit is {most}.</source>
        <translation>Die Zeitstempel von {name} überspringen {hours} Stunden, die Obergrenze ist {most}.</translation>
    </message>
    <message>
        <source>Export its sound as WAV, which has no timestamps.</source>
        <translation>Exportieren Sie den Ton als WAV; dieses Format hat keine Zeitstempel.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped.</source>
        <translation>Der Eingang „{name}“ ist ausgefallen.</translation>
    </message>
    <message>
        <source>Check its connection, and start again.</source>
        <translation>Prüfen Sie den Anschluss und starten Sie erneut.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; cannot be opened ({error}).</source>
        <translation>Der Eingang „{name}“ kann nicht geöffnet werden ({error}).</translation>
    </message>
    <message>
        <source>Close other programs that are using it, or choose another input.</source>
        <translation>Schließen Sie andere Programme, die ihn verwenden, oder wählen Sie einen anderen Eingang.</translation>
    </message>
    <message>
        <source>Sound cannot be played: there is no working output device.</source>
        <translation>Der Ton kann nicht abgespielt werden: Es gibt kein funktionierendes Ausgabegerät.</translation>
    </message>
    <message>
        <source>Connect speakers or headphones, and check the system&apos;s sound settings.</source>
        <translation>Schließen Sie Lautsprecher oder Kopfhörer an und prüfen Sie die Toneinstellungen des Systems.</translation>
    </message>
    <message>
        <source>The PortAudio library, which Tolka needs for sound, is missing.</source>
        <translation>Die Programmbibliothek PortAudio, die Tolka für den Ton braucht, fehlt.</translation>
    </message>
    <message>
        <source>The sound system could not be started: {error}.</source>
        <translation>Das Audiosystem konnte nicht gestartet werden: {error}.</translation>
    </message>
    <message>
        <source>Check that other programs can play and record sound.</source>
        <translation>Prüfen Sie, ob andere Programme Ton abspielen und aufnehmen können.</translation>
    </message>
    <message>
        <source>The GPU cannot be used ({error}). Using the CPU instead.</source>
        <translation>Die Grafikkarte kann nicht verwendet werden ({error}). Stattdessen wird der Prozessor verwendet.</translation>
    </message>
    <message>
        <source>This is not a readable {kind} file: {detail}.</source>
        <translation>Dies ist keine lesbare {kind}-Datei: {detail}.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it again from the program that made it.</source>
        <translation>Prüfen Sie die Dateiendung oder speichern Sie die Datei erneut mit dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>Die Datei ist mit einem Passwort geschützt.</translation>
    </message>
    <message>
        <source>Open it and save a copy without the password.</source>
        <translation>Öffnen Sie sie und speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>The file is in an old binary Office format, whatever its extension says.</source>
        <translation>Die Datei hat ungeachtet ihrer Endung ein altes binäres Office-Format.</translation>
    </message>
    <message>
        <source>Open it in your office program and save it as {kind}.</source>
        <translation>Öffnen Sie sie in Ihrem Office-Programm und speichern Sie sie als {kind}.</translation>
    </message>
    <message>
        <source>it is cut short or of another type</source>
        <translation>sie ist unvollständig oder von einem anderen Typ</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>Allow the microphone in your system&apos;s settings, or join the “audio” user group.</source>
        <translation>Erlauben Sie den Zugriff auf das Mikrofon in den Systemeinstellungen oder treten Sie der Benutzergruppe „audio“ bei.</translation>
    </message>
    <message>
        <source>More than one input matches &apos;{wanted}&apos;.</source>
        <translation>Zu „{wanted}“ passt mehr als ein Eingang.</translation>
    </message>
    <message>
        <source>There is no input called &apos;{wanted}&apos;.</source>
        <translation>Es gibt keinen Eingang namens „{wanted}“.</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Computerton</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Standardeingang</translation>
    </message>
    <message>
        <source>Computer sound: {source}</source>
        <translation>Computerton: {source}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>{name} fehlt</translation>
    </message>
    <message>
        <source>Unpacked, the part {name}</source>
        <translation>Der entpackte Teil {name}</translation>
    </message>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>Die Datei hat {count} Teil, die Obergrenze ist {max_archive_members}.</numerusform>
            <numerusform>Die Datei hat {count} Teile, die Obergrenze ist {max_archive_members}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpacked, the file</source>
        <translation>Die entpackte Datei</translation>
    </message>
    <message>
        <source>it uses a compression that the format does not allow</source>
        <translation>sie verwendet eine Komprimierung, die das Format nicht erlaubt</translation>
    </message>
    <message>
        <source>{name} is damaged</source>
        <translation>{name} ist beschädigt</translation>
    </message>
    <message>
        <source>it holds a document of another type</source>
        <translation>sie enthält ein Dokument eines anderen Typs</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of {max_pdf_pages} pages.</source>
        <translation>Das PDF hat mehr als die zulässigen {max_pdf_pages} Seiten.</translation>
    </message>
    <message>
        <source>Save the document again from the program that made it.</source>
        <translation>Speichern Sie das Dokument erneut mit dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>The part {name} is damaged at line {lineno}.</source>
        <translation>Der Teil {name} ist in Zeile {lineno} beschädigt.</translation>
    </message>
    <message>
        <source>The part {name} declares XML entities, which are not loaded.</source>
        <translation>Der Teil {name} deklariert XML-Entitäten, die nicht geladen werden.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a known text encoding.</source>
        <translation>„{name}“ ist keine bekannte Textkodierung.</translation>
    </message>
    <message>
        <source>Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.</source>
        <translation>Geben Sie bei --encoding einen Namen wie utf-8, cp1252, cp1251 oder shift_jis an.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>The file is not valid {encoding} text.</source>
        <translation>Die Datei ist kein gültiger {encoding}-Text.</translation>
    </message>
    <message>
        <source>The file does not hold text in any encoding that could be recognised.</source>
        <translation>Die Datei enthält keinen Text in einer erkennbaren Kodierung.</translation>
    </message>
    <message>
        <source>This is the lock file of a document that is open in an office program.</source>
        <translation>Dies ist die Sperrdatei eines Dokuments, das in einem Office-Programm geöffnet ist.</translation>
    </message>
    <message>
        <source>Choose the document itself.</source>
        <translation>Wählen Sie das Dokument selbst.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Die Datei kann nicht gelesen werden: {reason}.</translation>
    </message>
    <message>
        <source>Check that it exists and that you may open it.</source>
        <translation>Prüfen Sie, ob sie vorhanden ist und ob Sie sie öffnen dürfen.</translation>
    </message>
    <message>
        <source>A {suffix} file is a playlist, and a recording must be one file.</source>
        <translation>Eine {suffix}-Datei ist eine Wiedergabeliste, eine Aufnahme muss aber eine einzelne Datei sein.</translation>
    </message>
    <message>
        <source>{suffix} is an old Office format, which Tolka does not read.</source>
        <translation>{suffix} ist ein altes Office-Format, das Tolka nicht liest.</translation>
    </message>
    <message>
        <source>Open the file in your office program and save it as {newer}.</source>
        <translation>Öffnen Sie die Datei in Ihrem Office-Programm und speichern Sie sie als {newer}.</translation>
    </message>
    <message>
        <source>Tolka does not read {suffix} files.</source>
        <translation>Tolka liest keine {suffix}-Dateien.</translation>
    </message>
    <message>
        <source>Tolka does not read files without an extension.</source>
        <translation>Tolka liest keine Dateien ohne Endung.</translation>
    </message>
    <message>
        <source>Save it in one of these formats: {formats}.</source>
        <translation>Speichern Sie die Datei in einem dieser Formate: {formats}.</translation>
    </message>
    <message>
        <source>Split it into smaller documents.</source>
        <translation>Teilen Sie den Inhalt auf kleinere Dokumente auf.</translation>
    </message>
    <message>
        <source>{subject} is {megabytes} MB, over the limit of {limit} MB.</source>
        <translation>{subject} ist {megabytes} MB groß, die Obergrenze ist {limit} MB.</translation>
    </message>
    <message>
        <source>The document&apos;s markup is nested more than {limit} levels deep.</source>
        <translation>Die Struktur des Dokuments ist mehr als {limit} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it, or simplify it.</source>
        <translation>Speichern Sie es erneut mit dem Programm, das es erstellt hat, oder vereinfachen Sie es.</translation>
    </message>
    <message>
        <source>it names no book</source>
        <translation>sie verweist auf kein Buch</translation>
    </message>
    <message>
        <source>The book is protected by DRM, so its text cannot be read.</source>
        <translation>Das Buch ist kopiergeschützt (DRM), daher kann sein Text nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Use a copy that was published without DRM.</source>
        <translation>Verwenden Sie eine Ausgabe, die ohne DRM veröffentlicht wurde.</translation>
    </message>
    <message>
        <source>A drop cap that is a picture becomes a letter where the translation begins with another.</source>
        <translation>Eine als Bild eingefügte Initiale wird zu einem Buchstaben, wenn die Übersetzung mit einem anderen beginnt.</translation>
    </message>
    <message>
        <source>Part of the document is an imported file that stays untranslated until Word saves it.</source>
        <translation>Ein Teil des Dokuments ist eine importierte Datei, die unübersetzt bleibt, bis Word das Dokument speichert.</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>Inhaltsverzeichnis</translation>
    </message>
    <message>
        <source>page references</source>
        <translation>Seitenverweise</translation>
    </message>
    <message>
        <source>These fields may need updating in Word (right-click, Update Field): {fields}.</source>
        <translation>Diese Felder müssen vielleicht in Word aktualisiert werden (Rechtsklick, Felder aktualisieren): {fields}.</translation>
    </message>
    <message>
        <source>Text that formulas, lists or filters depend on was left as it is: {places}.</source>
        <translation>Text, von dem Formeln, Listen oder Filter abhängen, blieb unverändert: {places}.</translation>
    </message>
    <message>
        <source>{named} and more</source>
        <translation>{named} und weitere</translation>
    </message>
    <message>
        <source>The PDF has no text layer: it is probably a scan.</source>
        <translation>Das PDF hat keine Textebene: Es ist wahrscheinlich ein Scan.</translation>
    </message>
    <message>
        <source>Give it to Tolka as a file, which recognises its text.</source>
        <translation>Übergeben Sie es als Datei an Tolka, dann wird der Text erkannt.</translation>
    </message>
    <message>
        <source>These pages have no text layer, perhaps being scans, and were left out: {listed}.</source>
        <translation>Diese Seiten haben keine Textebene, sind vielleicht Scans und wurden ausgelassen: {listed}.</translation>
    </message>
    <message>
        <source>Text that is blacked out, invisible or off the page is not translated. It is on these pages: {listed}. A translated PDF still holds it, as the original does.</source>
        <translation>Text, der geschwärzt oder unsichtbar ist oder außerhalb der Seite liegt, wird nicht übersetzt. Er steht auf diesen Seiten: {listed}. Ein übersetztes PDF enthält ihn weiterhin, wie das Original.</translation>
    </message>
    <message>
        <source>A watermark is not translated, and a Word file leaves it out. It is on these pages: {listed}.</source>
        <translation>Ein Wasserzeichen wird nicht übersetzt und fehlt in einer Word-Datei. Es steht auf diesen Seiten: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s page numbers are left out, as the Word file has pages of its own.</source>
        <translation>Die Seitenzahlen des PDFs werden ausgelassen, da die Word-Datei eigene Seiten hat.</translation>
    </message>
    <message>
        <source>The PDF&apos;s line numbers are left out, as the Word file has lines of its own.</source>
        <translation>Die Zeilennummern des PDFs werden ausgelassen, da die Word-Datei eigene Zeilen hat.</translation>
    </message>
    <message>
        <source>Of the PDF&apos;s changing headers and footers, the most frequent were kept.</source>
        <translation>Von den wechselnden Kopf- und Fußzeilen des PDFs wurden die häufigsten übernommen.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue at line {number}.</source>
        <translation>Dieser gettext-Katalog ist in Zeile {number} ungültig.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue.</source>
        <translation>Dies ist kein gültiger gettext-Katalog.</translation>
    </message>
    <message>
        <source>Correct it; `msgfmt --check` lists its faults.</source>
        <translation>Korrigieren Sie ihn; `msgfmt --check` listet die Fehler auf.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>sie ist unvollständig</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>sie ist beschädigt</translation>
    </message>
    <message>
        <source>The picture has {columns} × {rows} pixels, over the limit of {limit} million.</source>
        <translation>Das Bild hat {columns} × {rows} Pixel, die Obergrenze ist {limit} Millionen.</translation>
    </message>
    <message>
        <source>Save a smaller copy: 300 dpi is enough for reading.</source>
        <translation>Speichern Sie eine kleinere Kopie: 300 dpi genügen zum Lesen.</translation>
    </message>
    <message>
        <source>it uses a rare kind of JPEG compression</source>
        <translation>sie verwendet eine seltene Art der JPEG-Komprimierung</translation>
    </message>
    <message>
        <source>it is a BigTIFF</source>
        <translation>sie ist ein BigTIFF</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>Die Datei hat mehr als die zulässigen {most} Seiten.</translation>
    </message>
    <message>
        <source>it uses a rare kind of compression</source>
        <translation>sie verwendet eine seltene Art der Komprimierung</translation>
    </message>
    <message>
        <source>it is stored in tiles</source>
        <translation>sie ist in Kacheln gespeichert</translation>
    </message>
    <message>
        <source>it is an animation</source>
        <translation>sie ist eine Animation</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Kopieren Sie sie erneut oder laden Sie sie noch einmal herunter.</translation>
    </message>
    <message>
        <source>This is a HEIC or AVIF picture.</source>
        <translation>Dies ist ein HEIC- oder AVIF-Bild.</translation>
    </message>
    <message>
        <source>Export it as JPEG or PNG.</source>
        <translation>Exportieren Sie es als JPEG oder PNG.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or TIFF picture.</source>
        <translation>Dies ist kein JPEG-, PNG-, WebP- oder TIFF-Bild.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it in one of these formats.</source>
        <translation>Prüfen Sie die Dateiendung oder speichern Sie es in einem dieser Formate.</translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>In {count} Dialogzeile fehlen Felder (Zeile {number}). Sie wurde unübersetzt übernommen.</numerusform>
            <numerusform>In {count} Dialogzeilen fehlen Felder, zuerst in Zeile {number}. Sie wurden unübersetzt übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no {format_name} cues.</source>
        <translation>Die Datei enthält keine {format_name}-Untertitel.</translation>
    </message>
    <message>
        <source>Check that its extension is right. If it is plain text, rename it to .txt.</source>
        <translation>Prüfen Sie die Dateiendung. Ist es reiner Text, ändern Sie die Endung in .txt.</translation>
    </message>
    <message>
        <source>The text of {place} has more than {max_cue_characters} characters.</source>
        <translation>Der Text von {place} hat mehr als {max_cue_characters} Zeichen.</translation>
    </message>
    <message>
        <source>Check the times of the cues after it, or translate the file as .txt.</source>
        <translation>Prüfen Sie die Zeiten der folgenden Untertitel oder übersetzen Sie die Datei als .txt.</translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>Die Zeiten von {count} Untertitel sind nicht lesbar (Zeile {number}). Er wurde unverändert übernommen.</numerusform>
            <numerusform>Die Zeiten von {count} Untertiteln sind nicht lesbar, zuerst in Zeile {number}. Sie wurden unverändert übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another process that is working on it.</source>
        <translation>Warten auf einen anderen Prozess, der daran arbeitet.</translation>
    </message>
    <message>
        <source>The model {name} is not installed.</source>
        <translation>Das Modell {name} ist nicht installiert.</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>Installieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>A model that this needs has not been downloaded.</source>
        <translation>Ein dafür nötiges Modell wurde nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>Try again, and agree to the download.</source>
        <translation>Versuchen Sie es erneut und stimmen Sie dem Download zu.</translation>
    </message>
    <message>
        <source>Not downloaded: {names}.</source>
        <translation>Nicht heruntergeladen: {names}.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or choose a smaller model.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus. Schließen Sie andere Programme oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {reason}. Check that the disk has room and that you may write there, then try again.</source>
        <translation>{file} kann nicht verwendet werden: {reason}. Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie dort schreiben dürfen, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.</source>
        <translation>In Tolka ist ein interner Fehler aufgetreten ({fault}). Bitte melden Sie ihn mit der Protokolldatei {log}.</translation>
    </message>
    <message>
        <source>“{text}” stands in a row that has no term.</source>
        <translation>„{text}“ steht in einer Zeile ohne Begriff.</translation>
    </message>
    <message>
        <source>Type the term, or remove the row.</source>
        <translation>Geben Sie den Begriff ein oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>“{term}” has two translations.</source>
        <translation>„{term}“ hat zwei Übersetzungen.</translation>
    </message>
    <message>
        <source>Remove one, or give each its language.</source>
        <translation>Entfernen Sie eine oder geben Sie zu jeder die Sprache an.</translation>
    </message>
    <message>
        <source>The catalogue has no model called “{name}”.</source>
        <translation>Im Katalog gibt es kein Modell namens „{name}“.</translation>
    </message>
    <message>
        <source>The model {name} is not installed, and Tolka was told to stay offline.</source>
        <translation>Das Modell {name} ist nicht installiert, und Tolka soll offline bleiben.</translation>
    </message>
    <message>
        <source>The model {name} is in use.</source>
        <translation>Das Modell {name} wird gerade verwendet.</translation>
    </message>
    <message>
        <source>Try again when its job has ended.</source>
        <translation>Versuchen Sie es erneut, wenn sein Auftrag beendet ist.</translation>
    </message>
    <message>
        <source>Continuing the recognition from where it stopped.</source>
        <translation>Die Erkennung wird fortgesetzt, wo sie unterbrochen wurde.</translation>
    </message>
    <message>
        <source>The {language} text was read with the data for {other}, so letters that only {language} has may be wrong.</source>
        <translation>Der Text auf {language} wurde mit den Daten für {other} gelesen. Buchstaben, die nur {language} hat, können daher falsch sein.</translation>
    </message>
    <message>
        <source>Text is hard to recognise on these pages: {pages}.</source>
        <translation>Auf diesen Seiten ist der Text schwer zu erkennen: {pages}.</translation>
    </message>
    <message>
        <source>Check its language, or use a sharper picture. Handwriting cannot be read.</source>
        <translation>Prüfen Sie die Sprache oder verwenden Sie ein schärferes Bild. Handschrift kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>If it is sharp and printed, name its language instead of having it detected.</source>
        <translation>Ist der Text scharf und gedruckt, geben Sie die Sprache an, statt sie erkennen zu lassen.</translation>
    </message>
    <message>
        <source>Continuing the transcription from where it stopped.</source>
        <translation>Die Transkription wird fortgesetzt, wo sie unterbrochen wurde.</translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>Es wird zu wenig gesprochen, um {count} Sprecher zu erkennen. Gefunden: {found}.</numerusform>
            <numerusform>Es wird zu wenig gesprochen, um {count} Sprecher zu unterscheiden. Gefunden: {found}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the translation from where it stopped.</source>
        <translation>Die Übersetzung wird fortgesetzt, wo sie unterbrochen wurde.</translation>
    </message>
    <message>
        <source>Name it with --to.</source>
        <translation>Geben Sie sie mit --to an.</translation>
    </message>
    <message>
        <source>“{speakers}” is no number of speakers.</source>
        <translation>„{speakers}“ ist keine gültige Anzahl von Sprechern.</translation>
    </message>
    <message>
        <source>Give auto, or a number from 1 to {most}.</source>
        <translation>Geben Sie auto oder eine Zahl von 1 bis {most} an.</translation>
    </message>
    <message>
        <source>The format rttm says who spoke when.</source>
        <translation>Das Format rttm gibt an, wer wann gesprochen hat.</translation>
    </message>
    <message>
        <source>The format rttm holds no text to translate.</source>
        <translation>Das Format rttm enthält keinen Text zum Übersetzen.</translation>
    </message>
    <message>
        <source>No speech was found.</source>
        <translation>Es wurde nichts Gesprochenes gefunden.</translation>
    </message>
    <message>
        <source>The recording is in {language}. {cause}</source>
        <translation>Die Aufnahme ist auf {language}. {cause}</translation>
    </message>
    <message>
        <source>A document needs a language to be translated into.</source>
        <translation>Ein Dokument braucht eine Sprache, in die es übersetzt werden soll.</translation>
    </message>
    <message>
        <source>No text to translate was found.</source>
        <translation>Es wurde kein Text zum Übersetzen gefunden.</translation>
    </message>
    <message>
        <source>This format cannot be bilingual, so it holds the translation alone.</source>
        <translation>Dieses Format kann nicht zweisprachig sein und enthält daher nur die Übersetzung.</translation>
    </message>
    <message>
        <source>The document is now divided otherwise than when it was translated. Corrections stay with their sentences, and new text is flagged.</source>
        <translation>Das Dokument ist jetzt anders unterteilt als bei der Übersetzung. Korrekturen bleiben bei ihren Sätzen, und neuer Text wird markiert.</translation>
    </message>
    <message>
        <source>{name} has changed since it was translated.</source>
        <translation>{name} wurde seit der Übersetzung geändert.</translation>
    </message>
    <message>
        <source>Translate it again, replacing the earlier translation.</source>
        <translation>Übersetzen Sie die Datei neu und ersetzen Sie dabei die frühere Übersetzung.</translation>
    </message>
    <message>
        <source>That version is no longer stored.</source>
        <translation>Diese Version ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>{name} is not the file that this text was made from.</source>
        <translation>{name} ist nicht die Datei, aus der dieser Text stammt.</translation>
    </message>
    <message>
        <source>Choose the same file, unchanged, under whatever name it has now.</source>
        <translation>Wählen Sie dieselbe, unveränderte Datei, auch wenn sie jetzt anders heißt.</translation>
    </message>
    <message>
        <source>This work is no longer stored.</source>
        <translation>Diese Arbeit ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>Add its file to do it again.</source>
        <translation>Fügen Sie die Datei hinzu, um sie erneut zu verarbeiten.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Dies ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Save it as a file first.</source>
        <translation>Speichern Sie den Inhalt zuerst als Datei.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Lesen ist nicht möglich: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may open it.</source>
        <translation>Prüfen Sie, ob Sie die Berechtigung zum Öffnen haben.</translation>
    </message>
    <message>
        <source>Keeping a PDF&apos;s layout needs a typesetter.</source>
        <translation>Um das Layout eines PDFs zu erhalten, ist ein Satzmodul nötig.</translation>
    </message>
    <message>
        <source>Give the Engine one, or write a Word file.</source>
        <translation>Übergeben Sie der Engine eines oder erstellen Sie eine Word-Datei.</translation>
    </message>
    <message>
        <source>No font on this computer can show {language}.</source>
        <translation>Keine Schriftart auf diesem Computer kann {language} darstellen.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the letters ({codes}).</source>
        <translation>Einige Buchstaben fehlen in allen Schriftarten auf diesem Computer ({codes}).</translation>
    </message>
    <message>
        <source>Some original text could only be painted over, and can still be copied. It is on these pages: {listed}.</source>
        <translation>Ein Teil des Originaltexts konnte nur übermalt werden und lässt sich weiterhin kopieren. Er steht auf diesen Seiten: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s digital signature does not hold for its translation.</source>
        <translation>Die digitale Signatur des PDFs gilt nicht für die Übersetzung.</translation>
    </message>
    <message>
        <source>Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package {package}), and start Tolka again.</source>
        <translation>Installieren Sie {font} von https://notofonts.github.io (unter Debian und Ubuntu das Paket {package}) und starten Sie Tolka neu.</translation>
    </message>
    <message>
        <source>{path} already exists and Tolka has no record of writing it.</source>
        <translation>{path} ist bereits vorhanden, und Tolka hat keinen Vermerk, die Datei erstellt zu haben.</translation>
    </message>
    <message>
        <source>{path} already exists and has been changed since Tolka wrote it.</source>
        <translation>{path} ist bereits vorhanden und wurde geändert, seit Tolka die Datei erstellt hat.</translation>
    </message>
    <message>
        <source>{path} already exists and was made from another input, or from an earlier state of this one.</source>
        <translation>{path} ist bereits vorhanden und stammt aus einer anderen Ausgangsdatei oder aus einem früheren Stand dieser Datei.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options.</source>
        <translation>{path} ist bereits vorhanden und wurde mit anderen Optionen erstellt.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options: the model was {model}.</source>
        <translation>{path} ist bereits vorhanden und wurde mit anderen Optionen erstellt: Das Modell war {model}.</translation>
    </message>
    <message>
        <source>{path} is the input itself.</source>
        <translation>{path} ist die Ausgangsdatei selbst.</translation>
    </message>
    <message>
        <source>Choose another output folder.</source>
        <translation>Wählen Sie einen anderen Zielordner.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>translation memory</source>
        <translation>Übersetzungsspeicher</translation>
    </message>
    <message>
        <source>words to expect</source>
        <translation>erwartete Wörter</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>speech model</source>
        <translation>Spracherkennungsmodell</translation>
    </message>
    <message>
        <source>translation model</source>
        <translation>Übersetzungsmodell</translation>
    </message>
    <message>
        <source>how speech is worked out</source>
        <translation>Erkennungsverfahren</translation>
    </message>
    <message>
        <source>text encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>audio track</source>
        <translation>Tonspur</translation>
    </message>
    <message>
        <source>those of an earlier version of Tolka</source>
        <translation>die einer früheren Version von Tolka</translation>
    </message>
    <message>
        <source>The translation is missing.</source>
        <translation>Die Übersetzung fehlt.</translation>
    </message>
    <message>
        <source>The summary is missing.</source>
        <translation>Die Zusammenfassung fehlt.</translation>
    </message>
    <message>
        <source>The speakers are not told apart.</source>
        <translation>Die Sprecher wurden nicht unterschieden.</translation>
    </message>
    <message>
        <source>A stored record cannot be read. It is kept as {path}.</source>
        <translation>Ein gespeicherter Datensatz kann nicht gelesen werden. Er wird als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>This is no video, so there is no subtitled copy of it.</source>
        <translation>Dies ist kein Video, daher gibt es keine Kopie mit Untertiteln.</translation>
    </message>
    <message>
        <source>With no language to translate into, the text is written as a Word file.</source>
        <translation>Da keine Zielsprache gewählt ist, wird der Text als Word-Datei gespeichert.</translation>
    </message>
    <message>
        <source>The earlier text has corrections. They are kept as an earlier version, which the Library in Tolka&apos;s window restores.</source>
        <translation>Der frühere Text enthält Korrekturen. Diese bleiben als frühere Version erhalten, die sich im Tolka-Fenster in der Bibliothek wiederherstellen lässt.</translation>
    </message>
    <message>
        <source>The files that this replaces were made from other text, which has corrections. That text stays in the Library in Tolka&apos;s window.</source>
        <translation>Die ersetzten Dateien stammen aus einem anderen Text, der Korrekturen enthält. Dieser Text bleibt in der Bibliothek im Tolka-Fenster erhalten.</translation>
    </message>
    <message>
        <source>The text behind {name} is no longer stored, so the recording is transcribed again. The new files will lack any corrections that {name} has.</source>
        <translation>Der Text zu {name} ist nicht mehr gespeichert, daher wird die Aufnahme neu transkribiert. Etwaige Korrekturen aus {name} werden in den neuen Dateien fehlen.</translation>
    </message>
    <message>
        <source>The transcript is ready.</source>
        <translation>Das Transkript ist fertig.</translation>
    </message>
    <message>
        <source>This is partly done.</source>
        <translation>Dies ist nur teilweise fertig.</translation>
    </message>
    <message>
        <source>Tolka has stopped unexpectedly twice while working on this file, so it was not started again.</source>
        <translation>Tolka wurde bei der Arbeit an dieser Datei zweimal unerwartet beendet, daher wurde sie nicht erneut gestartet.</translation>
    </message>
    <message>
        <source>Close other programs or choose a smaller model, then start it yourself: it continues where it stopped.</source>
        <translation>Schließen Sie andere Programme oder wählen Sie ein kleineres Modell und starten Sie die Verarbeitung dann selbst: Sie wird fortgesetzt, wo sie unterbrochen wurde.</translation>
    </message>
    <message>
        <source>{path} is the original itself.</source>
        <translation>{path} ist das Original selbst.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The name {name} is too long: a disk allows {limit} bytes at most.</source>
        <translation>Der Name {name} ist zu lang: Ein Datenträger erlaubt höchstens {limit} Byte.</translation>
    </message>
    <message>
        <source>Give the input a shorter name.</source>
        <translation>Geben Sie der Ausgangsdatei einen kürzeren Namen.</translation>
    </message>
    <message>
        <source>The PDF has no text, and no scanned page.</source>
        <translation>Das PDF enthält weder Text noch eine gescannte Seite.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>No text was found in the picture. Handwriting and blurred print cannot be read.</source>
        <translation>Im Bild wurde kein Text gefunden. Handschrift und unscharfer Druck können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>No text was found in the pictures of these pages: {listed}.</source>
        <translation>In den Bildern dieser Seiten wurde kein Text gefunden: {listed}.</translation>
    </message>
    <message>
        <source>{report} is a folder, an input or an output.</source>
        <translation>{report} ist ein Ordner, eine Ausgangsdatei oder eine Ergebnisdatei.</translation>
    </message>
    <message>
        <source>Give --report another name.</source>
        <translation>Geben Sie bei --report einen anderen Namen an.</translation>
    </message>
    <message>
        <source>Only a transcript can be exported.</source>
        <translation>Nur ein Transkript kann exportiert werden.</translation>
    </message>
    <message>
        <source>Copy the translated file.</source>
        <translation>Kopieren Sie die übersetzte Datei.</translation>
    </message>
    <message>
        <source>No speech was made out, so the text stays as it is.</source>
        <translation>Es war nichts Gesprochenes zu verstehen, daher bleibt der Text, wie er ist.</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>Versuchen Sie es mit einem anderen Modell.</translation>
    </message>
    <message>
        <source>This session has been deleted.</source>
        <translation>Diese Sitzung wurde gelöscht.</translation>
    </message>
    <message>
        <source>The new text was not translated. {error}</source>
        <translation>Der neue Text wurde nicht übersetzt. {error}</translation>
    </message>
    <message>
        <source>The subtitles fit the speech in {name} nowhere clearly.</source>
        <translation>Die Untertitel passen nirgends eindeutig zum Gesprochenen in {name}.</translation>
    </message>
    <message>
        <source>Check that they are for this cut of the film, or stretch them between two points.</source>
        <translation>Prüfen Sie, ob sie zu dieser Schnittfassung des Films gehören, oder dehnen Sie sie zwischen zwei Punkten.</translation>
    </message>
    <message>
        <source>The copy of {name} is a {suffix} file.</source>
        <translation>Die Kopie von {name} ist eine {suffix}-Datei.</translation>
    </message>
    <message>
        <source>Give it a name with that ending.</source>
        <translation>Geben Sie ihr einen Namen mit dieser Endung.</translation>
    </message>
    <message>
        <source>{name} has neither picture nor sound.</source>
        <translation>{name} hat weder Bild noch Ton.</translation>
    </message>
    <message>
        <source>Choose a video.</source>
        <translation>Wählen Sie ein Video.</translation>
    </message>
    <message>
        <source>There is no text to summarise.</source>
        <translation>Es gibt keinen Text zum Zusammenfassen.</translation>
    </message>
    <message>
        <source>A summary of {source} text goes through English. {cause}</source>
        <translation>Ein Text auf {source} wird auf dem Umweg über Englisch zusammengefasst. {cause}</translation>
    </message>
    <message>
        <source>Give a code or a name, such as de or German.</source>
        <translation>Geben Sie ein Kürzel oder einen Namen an, etwa de oder German.</translation>
    </message>
    <message>
        <source>Did you mean {name} ({meant})?</source>
        <translation>Meinten Sie {name} ({meant})?</translation>
    </message>
    <message>
        <source>The language “{name}” is not known.</source>
        <translation>Die Sprache „{name}“ ist nicht bekannt.</translation>
    </message>
    <message>
        <source>A subtitle must end after it starts.</source>
        <translation>Das Ende eines Untertitels muss nach seinem Anfang liegen.</translation>
    </message>
    <message>
        <source>Move its other end first.</source>
        <translation>Verschieben Sie zuerst seine andere Grenze.</translation>
    </message>
    <message>
        <source>A subtitle would be over before the video begins.</source>
        <translation>Ein Untertitel wäre vorbei, bevor das Video beginnt.</translation>
    </message>
    <message>
        <source>Delete it first, or move by less.</source>
        <translation>Löschen Sie ihn zuerst oder verschieben Sie weniger weit.</translation>
    </message>
    <message>
        <source>The subtitle would pass one that comes before or after it.</source>
        <translation>Der Untertitel würde einen vorangehenden oder folgenden überspringen.</translation>
    </message>
    <message>
        <source>Move that one too.</source>
        <translation>Verschieben Sie auch diesen.</translation>
    </message>
    <message>
        <source>A subtitle is split between its words.</source>
        <translation>Ein Untertitel wird zwischen seinen Wörtern geteilt.</translation>
    </message>
    <message>
        <source>Put the cursor where the next should begin.</source>
        <translation>Setzen Sie den Cursor dorthin, wo der nächste beginnen soll.</translation>
    </message>
    <message>
        <source>Only subtitles that follow each other can be merged.</source>
        <translation>Nur aufeinanderfolgende Untertitel können verbunden werden.</translation>
    </message>
    <message>
        <source>Select two or more in a row.</source>
        <translation>Wählen Sie zwei oder mehr aus, die aufeinander folgen.</translation>
    </message>
    <message>
        <source>A cue without words in this language lies between these.</source>
        <translation>Dazwischen liegt ein Untertitel ohne Text in dieser Sprache.</translation>
    </message>
    <message>
        <source>Merge them without it.</source>
        <translation>Verbinden Sie sie ohne ihn.</translation>
    </message>
    <message>
        <source>A line must end after it starts, and stay clear of its neighbours.</source>
        <translation>Das Ende einer Zeile muss nach ihrem Anfang liegen, und sie darf ihre Nachbarn nicht überlappen.</translation>
    </message>
    <message>
        <source>It can lie between {earliest} and {latest}.</source>
        <translation>Die Zeile kann zwischen {earliest} und {latest} liegen.</translation>
    </message>
    <message>
        <source>A line is split between its words.</source>
        <translation>Eine Zeile wird zwischen ihren Wörtern geteilt.</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin.</source>
        <translation>Setzen Sie den Cursor dorthin, wo die neue Zeile beginnen soll.</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>Nur aufeinanderfolgende Zeilen können verbunden werden.</translation>
    </message>
    <message>
        <source>A speaker needs a name.</source>
        <translation>Ein Sprecher braucht einen Namen.</translation>
    </message>
    <message>
        <source>Type one, or keep the old one.</source>
        <translation>Geben Sie einen ein oder behalten Sie den alten.</translation>
    </message>
    <message>
        <source>A speaker&apos;s name can have {longest} letters at most.</source>
        <translation>Der Name eines Sprechers darf höchstens {longest} Zeichen haben.</translation>
    </message>
    <message>
        <source>Choose a shorter one.</source>
        <translation>Wählen Sie einen kürzeren.</translation>
    </message>
    <message>
        <source>The two points must be different, and keep their order.</source>
        <translation>Die beiden Punkte müssen verschieden sein und ihre Reihenfolge behalten.</translation>
    </message>
    <message>
        <source>Choose one near the beginning and one near the end.</source>
        <translation>Wählen Sie einen nahe am Anfang und einen nahe am Ende.</translation>
    </message>
    <message>
        <source>The subtitles at {first} and {second} would change places.</source>
        <translation>Die Untertitel bei {first} und {second} würden die Plätze tauschen.</translation>
    </message>
    <message>
        <source>Move them together, or by less.</source>
        <translation>Verschieben Sie sie gemeinsam oder weniger weit.</translation>
    </message>
    <message>
        <source>“{text}” is not a time.</source>
        <translation>„{text}“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Write it like 0:01:05.25, or in seconds.</source>
        <translation>Schreiben Sie sie in der Form 0:01:05.25 oder in Sekunden.</translation>
    </message>
    <message>
        <source>Its text is missing.</source>
        <translation>Der Text dieses Eintrags fehlt.</translation>
    </message>
    <message>
        <source>Delete it, and do the work again.</source>
        <translation>Löschen Sie den Eintrag und verarbeiten Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be written: {reason}.</source>
        <translation>Der Index der Bibliothek kann nicht gespeichert werden: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there, then try again.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie dort schreiben dürfen, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The stored text {path} is missing.</source>
        <translation>Der gespeicherte Text {path} fehlt.</translation>
    </message>
    <message>
        <source>Restore another version in the Library, or do the work again.</source>
        <translation>Stellen Sie in der Bibliothek eine andere Version wieder her oder verarbeiten Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>{name} is a software adapter</source>
        <translation>{name} ist ein Software-Adapter</translation>
    </message>
    <message>
        <source>its results differ from the CPU&apos;s</source>
        <translation>ihre Ergebnisse weichen von denen des Prozessors ab</translation>
    </message>
    <message>
        <source>its results are not valid numbers</source>
        <translation>ihre Ergebnisse sind keine gültigen Zahlen</translation>
    </message>
    <message>
        <source>its driver does not answer</source>
        <translation>ihr Treiber antwortet nicht</translation>
    </message>
    <message>
        <source>no graphics driver offers one</source>
        <translation>kein Grafiktreiber stellt eine bereit</translation>
    </message>
    <message>
        <source>its driver failed, as the log describes</source>
        <translation>ihr Treiber ist ausgefallen, siehe Protokoll</translation>
    </message>
    <message>
        <source>{path} names no transcript format.</source>
        <translation>{path} nennt kein Transkriptformat.</translation>
    </message>
    <message>
        <source>End its name in {endings}.</source>
        <translation>Lassen Sie den Namen auf {endings} enden.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; gives no signal at all. Check that it is not muted, and that Tolka has permission to use it. {permission_remedy}</source>
        <translation>Der Eingang „{name}“ liefert überhaupt kein Signal. Stellen Sie sicher, dass er nicht stummgeschaltet ist und dass Tolka ihn verwenden darf. {permission_remedy}</translation>
    </message>
    <message>
        <source>{path} is not a file of models, or is damaged or cut short.</source>
        <translation>{path} ist keine Datei mit Modellen oder ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>{copy_again} To import any other model, give its folder.</source>
        <translation>{copy_again} Um ein anderes Modell zu importieren, geben Sie seinen Ordner an.</translation>
    </message>
    <message>
        <source>This file of models was made by a newer version of Tolka.</source>
        <translation>Diese Datei mit Modellen stammt von einer neueren Version von Tolka.</translation>
    </message>
    <message>
        <source>{file} is not the language data that Tolka expects, or is damaged.</source>
        <translation>{file} enthält nicht die Sprachdaten, die Tolka erwartet, oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Download it again, and import that.</source>
        <translation>Laden Sie die Datei erneut herunter und importieren Sie sie.</translation>
    </message>
    <message>
        <source>Its address is {address}. Other data is used from the folder that TESSDATA_PREFIX names.</source>
        <translation>Die Adresse der Datei lautet {address}. Andere Daten werden aus dem Ordner verwendet, den TESSDATA_PREFIX angibt.</translation>
    </message>
    <message>
        <source>{file} is not the file of {name}, or is damaged or cut short.</source>
        <translation>{file} ist nicht die Datei von {name} oder ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Download it again, and import that. Any other model must be a folder with config.json and model.safetensors.</source>
        <translation>Laden Sie die Datei erneut herunter und importieren Sie sie. Jedes andere Modell muss ein Ordner mit config.json und model.safetensors sein.</translation>
    </message>
    <message>
        <source>Tolka opens a torch file only if it knows its hash, and {detail}. Its address is {address}.</source>
        <translation>Tolka öffnet eine torch-Datei nur, wenn es ihre Prüfsumme kennt, doch {detail}. Die Adresse der Datei lautet {address}.</translation>
    </message>
    <message>
        <source>it cannot convert a model whose encoder and decoder differ in depth</source>
        <translation>damit lässt sich kein Modell konvertieren, dessen Encoder und Decoder unterschiedlich tief sind</translation>
    </message>
    <message>
        <source>it shifts M2M-100&apos;s vocabulary by one, which gives gibberish</source>
        <translation>damit verschiebt sich das Vokabular von M2M-100 um eins, was Kauderwelsch ergibt</translation>
    </message>
    <message>
        <source>it fails to convert M2M-100</source>
        <translation>damit schlägt die Konvertierung von M2M-100 fehl</translation>
    </message>
    <message>
        <source>it is not supported</source>
        <translation>dies wird nicht unterstützt</translation>
    </message>
    <message>
        <source>Tolka cannot work with {library} {version}.</source>
        <translation>Tolka kann mit {library} {version} nicht arbeiten.</translation>
    </message>
    <message>
        <source>Free some space, or close what is using it. What was downloaded is kept.</source>
        <translation>Geben Sie Speicherplatz frei oder schließen Sie, was darauf zugreift. Bereits Heruntergeladenes bleibt erhalten.</translation>
    </message>
    <message>
        <source>Tolka&apos;s folder {path} cannot be made: {reason}.</source>
        <translation>Tolkas Ordner {path} kann nicht erstellt werden: {reason}.</translation>
    </message>
    <message>
        <source>Set TOLKA_HOME to a folder that you may write to.</source>
        <translation>Setzen Sie TOLKA_HOME auf einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>{path} cannot be read as a saved live session.</source>
        <translation>{path} kann nicht als gespeicherte Live-Sitzung gelesen werden.</translation>
    </message>
    <message>
        <source>There is no speech model called “{name}”.</source>
        <translation>Es gibt kein Spracherkennungsmodell namens „{name}“.</translation>
    </message>
    <message>
        <source>There is no translation model called “{name}”.</source>
        <translation>Es gibt kein Übersetzungsmodell namens „{name}“.</translation>
    </message>
    <message>
        <source>There is no model called “{name}”.</source>
        <translation>Es gibt kein Modell namens „{name}“.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>Tolka has no data for reading that language.</source>
        <translation>Tolka hat keine Daten zum Lesen dieser Sprache.</translation>
    </message>
    <message>
        <source>Choose another session.</source>
        <translation>Wählen Sie eine andere Sitzung.</translation>
    </message>
    <message>
        <source>{path} has the newer format version {version}.</source>
        <translation>{path} hat die neuere Formatversion {version}.</translation>
    </message>
    <message>
        <source>Update Tolka.</source>
        <translation>Aktualisieren Sie Tolka.</translation>
    </message>
    <message>
        <source>{path} is as long as WAV allows.</source>
        <translation>{path} hat die für WAV mögliche Höchstlänge erreicht.</translation>
    </message>
    <message>
        <source>Start a new session.</source>
        <translation>Starten Sie eine neue Sitzung.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept.</source>
        <translation>Der Ton dieser Sitzung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Next time, choose “Keep the sound” before you start.</source>
        <translation>Wählen Sie beim nächsten Mal vor dem Start „Ton speichern“.</translation>
    </message>
    <message>
        <source>No speech was heard, so no transcript was written.</source>
        <translation>Es war nichts Gesprochenes zu hören, daher wurde kein Transkript erstellt.</translation>
    </message>
    <message>
        <source>It will be tried again when the captions end.</source>
        <translation>Es wird erneut versucht, wenn die Live-Untertitel enden.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; no longer delivers sound.</source>
        <translation>Der Eingang „{name}“ liefert keinen Ton mehr.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped delivering sound. Waiting for it.</source>
        <translation>Der Eingang „{name}“ liefert keinen Ton mehr. Tolka wartet auf ihn.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; is back. Anything said meanwhile is missing.</source>
        <translation>Der Eingang „{name}“ ist wieder da. Was inzwischen gesagt wurde, fehlt.</translation>
    </message>
    <message>
        <source>The input lost a moment of sound, because the computer was too busy.</source>
        <translation>Am Eingang ging kurz Ton verloren, weil der Computer überlastet war.</translation>
    </message>
    <message>
        <source>A caption was not translated. {error}</source>
        <translation>Ein Live-Untertitel wurde nicht übersetzt. {error}</translation>
    </message>
    <message>
        <source>The list of glossaries is damaged. Their terms are all here, but their names are lost: edit each one to name it again.</source>
        <translation>Die Liste der Glossare ist beschädigt. Alle Begriffe sind noch da, aber die Namen der Glossare sind verloren: Bearbeiten Sie jedes, um es neu zu benennen.</translation>
    </message>
    <message>
        <source>The glossary has no name.</source>
        <translation>Das Glossar hat keinen Namen.</translation>
    </message>
    <message>
        <source>Type one, such as a client&apos;s name.</source>
        <translation>Geben Sie einen ein, etwa den Namen eines Kunden.</translation>
    </message>
    <message>
        <source>There is a glossary named “{name}” already.</source>
        <translation>Es gibt bereits ein Glossar namens „{name}“.</translation>
    </message>
    <message>
        <source>Type another name.</source>
        <translation>Geben Sie einen anderen Namen ein.</translation>
    </message>
    <message>
        <source>Tesseract cannot read {language} in scans or photos.</source>
        <translation>Tesseract kann {language} in Scans oder Fotos nicht lesen.</translation>
    </message>
    <message>
        <source>Have the language detected, which reads it as a language with the same letters.</source>
        <translation>Lassen Sie die Sprache erkennen. Der Text wird dann wie eine Sprache mit denselben Buchstaben gelesen.</translation>
    </message>
    <message>
        <source>The PDF has no page {number}.</source>
        <translation>Das PDF hat keine Seite {number}.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>Speichern Sie die Datei erneut mit dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs macOS 15, or else the Tesseract program.</source>
        <translation>Zum Lesen von Scans und Fotos ist macOS 15 oder das Programm Tesseract nötig.</translation>
    </message>
    <message>
        <source>Install it with Homebrew (brew install tesseract) or MacPorts, and try again.</source>
        <translation>Installieren Sie es mit Homebrew (brew install tesseract) oder MacPorts und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs the tesserocr library, which is not installed.</source>
        <translation>Zum Lesen von Scans und Fotos ist die Programmbibliothek tesserocr nötig, die nicht installiert ist.</translation>
    </message>
    <message>
        <source>Install Tolka again, or install the Tesseract program.</source>
        <translation>Installieren Sie Tolka neu oder installieren Sie das Programm Tesseract.</translation>
    </message>
    <message>
        <source>Tesseract failed with the data {names} in {folder}: {reason}.</source>
        <translation>Tesseract ist mit den Daten {names} in {folder} fehlgeschlagen: {reason}.</translation>
    </message>
    <message>
        <source>If memory is short, free some. Otherwise install that language data again.</source>
        <translation>Ist der Arbeitsspeicher knapp, geben Sie welchen frei. Andernfalls installieren Sie diese Sprachdaten neu.</translation>
    </message>
    <message>
        <source>A cue cannot have {lines} line(s) of {columns} columns.</source>
        <translation>Ein Untertitel kann nicht {lines} Zeile(n) mit je {columns} Zeichen haben.</translation>
    </message>
    <message>
        <source>Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.</source>
        <translation>Erlauben Sie {lines[0]} bis {lines[1]} Zeilen mit je {columns[0]} bis {columns[1]} Zeichen.</translation>
    </message>
    <message>
        <source>A cue cannot last from {min_seconds} to {max_seconds} seconds.</source>
        <translation>Ein Untertitel kann nicht {min_seconds} bis {max_seconds} Sekunden dauern.</translation>
    </message>
    <message>
        <source>Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, and a shortest time below it.</source>
        <translation>Geben Sie eine Höchstdauer von {max_seconds[0]} bis {max_seconds[1]} Sekunden und eine kürzere Mindestdauer an.</translation>
    </message>
    <message>
        <source>A cue cannot be read at {speed} characters a second.</source>
        <translation>Ein Untertitel kann nicht mit {speed} Zeichen pro Sekunde gelesen werden.</translation>
    </message>
    <message>
        <source>Give a speed of {range[0]} to {range[1]}.</source>
        <translation>Geben Sie ein Tempo von {range[0]} bis {range[1]} an.</translation>
    </message>
    <message>
        <source>The speaker model failed its self-test: it gave wrong values for a known sound.</source>
        <translation>Das Sprechermodell hat den Selbsttest nicht bestanden: Es lieferte für einen bekannten Ton falsche Werte.</translation>
    </message>
    <message>
        <source>Run `app doctor` to check the libraries, then install the model again.</source>
        <translation>Prüfen Sie die Programmbibliotheken mit `app doctor` und installieren Sie das Modell dann neu.</translation>
    </message>
    <message>
        <source>This speech model does not know the language &apos;{language}&apos;.</source>
        <translation>Dieses Spracherkennungsmodell kennt die Sprache „{language}“ nicht.</translation>
    </message>
    <message>
        <source>It knows: {languages}.</source>
        <translation>Es kennt: {languages}.</translation>
    </message>
    <message>
        <source>This speech model was not trained to translate.</source>
        <translation>Dieses Spracherkennungsmodell wurde nicht zum Übersetzen trainiert.</translation>
    </message>
    <message>
        <source>Some speech seems to be in another language, and is flagged. To have it transcribed, install whisper-small and transcribe the recording again.</source>
        <translation>Stellenweise wird anscheinend eine andere Sprache gesprochen; diese Stellen sind markiert. Um sie zu transkribieren, installieren Sie whisper-small und transkribieren Sie die Aufnahme neu.</translation>
    </message>
    <message>
        <source>The speech model failed its self-test: it heard “{heard}” in the sample recording.</source>
        <translation>Das Spracherkennungsmodell hat den Selbsttest nicht bestanden: Es hörte in der Beispielaufnahme „{heard}“.</translation>
    </message>
    <message>
        <source>{path} was written by a newer version of Tolka.</source>
        <translation>{path} stammt von einer neueren Version von Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or give this version a folder of its own with TOLKA_HOME.</source>
        <translation>Aktualisieren Sie Tolka oder geben Sie dieser Version mit TOLKA_HOME einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}.</source>
        <translation>{path} kann nicht gespeichert werden: {reason}.</translation>
    </message>
    <message>
        <source>Parts of a stored record cannot be read, and are left out: {parts}. The whole record is kept as {path}.</source>
        <translation>Teile eines gespeicherten Datensatzes sind nicht lesbar und werden ausgelassen: {parts}. Der ganze Datensatz wird als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>The language detector cannot be unpacked: {reason}.</source>
        <translation>Das Modul zum Bestimmen der Sprache kann nicht entpackt werden: {reason}.</translation>
    </message>
    <message>
        <source>Free some space on the disk that holds temporary files.</source>
        <translation>Geben Sie auf dem Datenträger für temporäre Dateien Speicherplatz frei.</translation>
    </message>
    <message>
        <source>Models of the family “{family}” do not translate.</source>
        <translation>Modelle der Familie „{family}“ übersetzen nicht.</translation>
    </message>
    <message>
        <source>This model cannot translate into {target}.</source>
        <translation>Dieses Modell kann nicht in die Sprache {target} übersetzen.</translation>
    </message>
    <message>
        <source>It translates into {targets}. {other_models}</source>
        <translation>Seine Zielsprachen: {targets}. {other_models}</translation>
    </message>
    <message>
        <source>This model cannot translate from {source}.</source>
        <translation>Dieses Modell kann nicht aus der Sprache {source} übersetzen.</translation>
    </message>
    <message>
        <source>It translates from {sources}. {other_models}</source>
        <translation>Seine Ausgangssprachen: {sources}. {other_models}</translation>
    </message>
    <message>
        <source>{name} ({code})</source>
        <translation>{name} ({code})</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX, with terms in one column and translations in the next.</source>
        <translation>Speichern Sie es als CSV oder XLSX, mit den Begriffen in einer Spalte und den Übersetzungen in der nächsten.</translation>
    </message>
    <message>
        <source>The glossary {name} is not UTF-8 and was read as {encoding}. If its letters come out wrong, save it as XLSX or as CSV in UTF-8.</source>
        <translation>Das Glossar {name} ist nicht in UTF-8 und wurde als {encoding} gelesen. Wenn Buchstaben falsch erscheinen, speichern Sie es als XLSX oder als CSV in UTF-8.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be read: {reason}.</source>
        <translation>Das Glossar {path} kann nicht gelesen werden: {reason}.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be used. {cause}</source>
        <translation>Das Glossar {path} kann nicht verwendet werden. {cause}</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Line {line_num} cannot be read: {error}.</source>
        <translation>Zeile {line_num} kann nicht gelesen werden: {error}.</translation>
    </message>
    <message>
        <source>A quotation mark before line {number} is not closed.</source>
        <translation>Ein Anführungszeichen vor Zeile {number} wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>its sheets cannot be read</source>
        <translation>die Tabellenblätter sind nicht lesbar</translation>
    </message>
    <message>
        <source>Row {number} has a translation but no term.</source>
        <translation>Zeile {number} enthält eine Übersetzung, aber keinen Begriff.</translation>
    </message>
    <message>
        <source>Add the term.</source>
        <translation>Ergänzen Sie den Begriff.</translation>
    </message>
    <message>
        <source>Row {number} translates “{text}” as “{wording}”, but an earlier row has “{earlier}”.</source>
        <translation>Zeile {number} übersetzt „{text}“ mit „{wording}“, in einer früheren Zeile steht aber „{earlier}“.</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>Entfernen Sie eine der beiden.</translation>
    </message>
    <message>
        <source>A glossary cannot be written as {suffix}.</source>
        <translation>Ein Glossar kann nicht als {suffix} gespeichert werden.</translation>
    </message>
    <message>
        <source>End its name with .xlsx or .csv.</source>
        <translation>Lassen Sie den Namen auf .xlsx oder .csv enden.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be written: {reason}.</source>
        <translation>Das Glossar {path} kann nicht gespeichert werden: {reason}.</translation>
    </message>
    <message>
        <source>Check that the folder can be written to and has room.</source>
        <translation>Prüfen Sie, ob der Ordner beschreibbar ist und genug Platz hat.</translation>
    </message>
    <message>
        <source>The translation memory has nothing in {language}.</source>
        <translation>Der Übersetzungsspeicher enthält nichts auf {language}.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used. {cause}</source>
        <translation>Der Übersetzungsspeicher {path} kann nicht verwendet werden. {cause}</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be read: {reason}.</source>
        <translation>Der Übersetzungsspeicher {path} kann nicht gelesen werden: {reason}.</translation>
    </message>
    <message>
        <source>Update Tolka, or switch the translation memory off in Settings.</source>
        <translation>Aktualisieren Sie Tolka oder schalten Sie den Übersetzungsspeicher in den Einstellungen aus.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used: {reason}.</source>
        <translation>Der Übersetzungsspeicher {path} kann nicht verwendet werden: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room. If the file is damaged, put a copy in its place, or clear the memory or switch it off in Settings.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist. Ist die Datei beschädigt, ersetzen Sie sie durch eine Kopie, oder leeren oder deaktivieren Sie den Übersetzungsspeicher in den Einstellungen.</translation>
    </message>
    <message>
        <source>Export it again as TMX from the program that made it.</source>
        <translation>Exportieren Sie die Datei erneut als TMX aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Texts in languages that Tolka does not know are left out: {tags}.</source>
        <translation>Texte in Sprachen, die Tolka nicht kennt, werden ausgelassen: {tags}.</translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>{count} Eintrag ohne Text in zwei Sprachen wird ausgelassen.</numerusform>
            <numerusform>{count} Einträge ohne Text in zwei Sprachen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is damaged, or is no TMX file ({reason}).</source>
        <translation>Die Datei ist beschädigt oder keine TMX-Datei ({reason}).</translation>
    </message>
    <message>
        <source>It is XML, but not TMX.</source>
        <translation>Die Datei ist XML, aber nicht TMX.</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be loaded ({error}).</source>
        <translation>Das Modell in {folder} kann nicht geladen werden ({error}).</translation>
    </message>
    <message>
        <source>it stopped with an error ({error})</source>
        <translation>es brach mit einem Fehler ab ({error})</translation>
    </message>
    <message>
        <source>for “{text}” it gave “{answer}”, where “{expected}” was expected</source>
        <translation>für „{text}“ lieferte es „{answer}“, erwartet war „{expected}“</translation>
    </message>
    <message>
        <source>its summary has little to do with the text</source>
        <translation>seine Zusammenfassung hat wenig mit dem Text zu tun</translation>
    </message>
    <message>
        <source>The model failed its self-test: {detail}.</source>
        <translation>Das Modell hat den Selbsttest nicht bestanden: {detail}.</translation>
    </message>
    <message>
        <source>The sentence&apos;s formatting cannot be kept with its fixed parts in this order.</source>
        <translation>Die Formatierung des Satzes bleibt nicht erhalten, wenn seine festen Teile in dieser Reihenfolge stehen.</translation>
    </message>
    <message>
        <source>Put code and placeholders back in the order they had.</source>
        <translation>Bringen Sie Code und Platzhalter wieder in ihre ursprüngliche Reihenfolge.</translation>
    </message>
    <message>
        <source>The correction lacks “{wording}”, which must stay as it is.</source>
        <translation>In der Korrektur fehlt „{wording}“, das unverändert bleiben muss.</translation>
    </message>
    <message>
        <source>Put it back into the sentence.</source>
        <translation>Setzen Sie es wieder in den Satz ein.</translation>
    </message>
    <message>
        <source>Text that is already in {target} is left as it is.</source>
        <translation>Text, der bereits auf {target} ist, bleibt unverändert.</translation>
    </message>
    <message>
        <source>Transcripts have no format “{name}”.</source>
        <translation>Für Transkripte gibt es kein Format „{name}“.</translation>
    </message>
    <message>
        <source>Choose from {formats}.</source>
        <translation>Zur Wahl stehen: {formats}.</translation>
    </message>
    <message>
        <source>Use a JSON transcript as Tolka wrote it, or transcribe the recording again.</source>
        <translation>Verwenden Sie ein JSON-Transkript, wie Tolka es erstellt hat, oder transkribieren Sie die Aufnahme neu.</translation>
    </message>
    <message>
        <source>The transcript is not valid JSON ({error}).</source>
        <translation>Das Transkript ist kein gültiges JSON ({error}).</translation>
    </message>
    <message>
        <source>The JSON file is not a transcript: it has no version.</source>
        <translation>Die JSON-Datei ist kein Transkript: Die Versionsangabe fehlt.</translation>
    </message>
    <message>
        <source>The transcript has the newer format version {version}.</source>
        <translation>Das Transkript hat die neuere Formatversion {version}.</translation>
    </message>
    <message>
        <source>The transcript is damaged: {error}.</source>
        <translation>Das Transkript ist beschädigt: {error}.</translation>
    </message>
    <message>
        <source>A segment of the transcript is damaged: {error}.</source>
        <translation>Ein Abschnitt des Transkripts ist beschädigt: {error}.</translation>
    </message>
    <message>
        <source>Segment {number} of the transcript runs from {start} to {end}.</source>
        <translation>Abschnitt {number} des Transkripts reicht von {start} bis {end}.</translation>
    </message>
    <message>
        <source>Give it a start of 0 or more and an end after that, in seconds.</source>
        <translation>Geben Sie ihm einen Anfang ab 0 und ein späteres Ende, in Sekunden.</translation>
    </message>
    <message>
        <source>An entry needs both a sentence and its translation.</source>
        <translation>Ein Eintrag braucht sowohl einen Satz als auch dessen Übersetzung.</translation>
    </message>
    <message>
        <source>To remove it, use “Delete”.</source>
        <translation>Um ihn zu entfernen, wählen Sie „Löschen“.</translation>
    </message>
    <message>
        <source>The picture of {name} cannot be shown.</source>
        <translation>Das Bild von {name} kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>Check that it plays in a media player, or export it again as H.264.</source>
        <translation>Prüfen Sie, ob sich die Datei in einem Mediaplayer abspielen lässt, oder exportieren Sie sie erneut als H.264.</translation>
    </message>
    <message>
        <source>Export the video as MP4 and embed the subtitles in that, or deliver them as files.</source>
        <translation>Exportieren Sie das Video als MP4 und betten Sie die Untertitel dort ein, oder liefern Sie sie als Dateien.</translation>
    </message>
    <message>
        <source>{name} cannot be copied as it is: {reason}.</source>
        <translation>{name} kann nicht unverändert kopiert werden: {reason}.</translation>
    </message>
    <message>
        <source>its tracks change on the way</source>
        <translation>die Spuren wechseln mittendrin</translation>
    </message>
    <message>
        <source>The copy may be shown too narrow or too wide. Check it in a player.</source>
        <translation>Die Kopie wird vielleicht zu schmal oder zu breit angezeigt. Prüfen Sie sie in einem Mediaplayer.</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>unbekannter Codec</translation>
    </message>
    <message>
        <source>{name} has a track in {codec}, which a subtitled copy cannot hold.</source>
        <translation>{name} hat eine Spur ({codec}), die eine Kopie mit Untertiteln nicht aufnehmen kann.</translation>
    </message>
    <message>
        <source>The speaker model in {folder} cannot be read.</source>
        <translation>Das Sprechermodell in {folder} kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The catalogue {path} cannot be used: {detail}.</source>
        <translation>Der Katalog {path} kann nicht verwendet werden: {detail}.</translation>
    </message>
    <message>
        <source>Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.</source>
        <translation>Korrigieren Sie ihn (das Format steht in docs/models.md) oder entfernen Sie die Variable TOLKA_CATALOG.</translation>
    </message>
    <message>
        <source>{name} is only a Git LFS pointer.</source>
        <translation>{name} ist nur ein Verweis von Git LFS.</translation>
    </message>
    <message>
        <source>Run `git lfs pull` in its folder.</source>
        <translation>Führen Sie im zugehörigen Ordner `git lfs pull` aus.</translation>
    </message>
    <message>
        <source>{name} cannot be read ({error}).</source>
        <translation>{name} kann nicht gelesen werden ({error}).</translation>
    </message>
    <message>
        <source>If memory or disk space is short, free some and try again: the download is kept.</source>
        <translation>Wenn Arbeitsspeicher oder Speicherplatz knapp ist, geben Sie welchen frei und versuchen Sie es erneut: Der Download bleibt erhalten.</translation>
    </message>
    <message>
        <source>The activation function “{activation}” is not supported.</source>
        <translation>Die Aktivierungsfunktion „{activation}“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The ids in {file_name} do not run from 0 without gaps.</source>
        <translation>Die IDs in {file_name} laufen nicht lückenlos ab 0.</translation>
    </message>
    <message>
        <source>The encoder and decoder differ in their number of heads.</source>
        <translation>Encoder und Decoder haben unterschiedlich viele Köpfe (Heads).</translation>
    </message>
    <message>
        <source>vocab.json and the {languages} languages make {tokens} tokens, but the model has {size}.</source>
        <translation>vocab.json und die {languages} Sprachen ergeben {tokens} Tokens, das Modell hat aber {size}.</translation>
    </message>
    <message>
        <source>There is no file or folder {source}.</source>
        <translation>Es gibt keine Datei und keinen Ordner {source}.</translation>
    </message>
    <message>
        <source>{file} is the file of {name}.</source>
        <translation>{file} ist die Datei von {name}.</translation>
    </message>
    <message>
        <source>Language data is found by its name.</source>
        <translation>Sprachdaten werden anhand ihres Namens gefunden.</translation>
    </message>
    <message>
        <source>{filename} cannot be read: {reason}.</source>
        <translation>{filename} kann nicht gelesen werden: {reason}.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Merge it into its base model (PEFT&apos;s merge_and_unload), save that, and import it.</source>
        <translation>Führen Sie ihn mit seinem Basismodell zusammen (merge_and_unload von PEFT), speichern Sie das Ergebnis und importieren Sie es.</translation>
    </message>
    <message>
        <source>Give the folder that holds config.json and model.safetensors.</source>
        <translation>Geben Sie den Ordner an, der config.json und model.safetensors enthält.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a model&apos;s name.</source>
        <translation>„{name}“ ist als Name eines Modells nicht möglich.</translation>
    </message>
    <message>
        <source>If you trust it, load it with transformers, call save_pretrained, and import that folder.</source>
        <translation>Wenn Sie dem Modell vertrauen, laden Sie es mit transformers, rufen Sie save_pretrained auf und importieren Sie den entstandenen Ordner.</translation>
    </message>
    <message>
        <source>vocab.json and merges.txt do not agree ({error}).</source>
        <translation>vocab.json und merges.txt passen nicht zusammen ({error}).</translation>
    </message>
    <message>
        <source>The model {name} was made by a newer version of Tolka.</source>
        <translation>Das Modell {name} stammt von einer neueren Version von Tolka.</translation>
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
        <translation>Die Live-Untertitel werden nicht gespeichert. {error}</translation>
    </message>
    <message>
        <source>The rest of the sound is not kept. {error}</source>
        <translation>Der restliche Ton wird nicht gespeichert. {error}</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8 text</source>
        <translation>er ist nicht als UTF-8-Text gespeichert</translation>
    </message>
    <message>
        <source>it is not TOML ({error})</source>
        <translation>er ist kein TOML ({error})</translation>
    </message>
    <message>
        <source>it lacks the line `version = {number}`</source>
        <translation>die Zeile `version = {number}` fehlt</translation>
    </message>
    <message>
        <source>it has no [models.NAME] table</source>
        <translation>er hat keine Tabelle [models.NAME]</translation>
    </message>
    <message>
        <source>{name} has no {error}</source>
        <translation>in {name} fehlt {error}</translation>
    </message>
    <message>
        <source>in {name}, {error}</source>
        <translation>Fehler in {name}: {error}</translation>
    </message>
    <message>
        <source>Check that all of its files are there, and that it is the kind it was given as.</source>
        <translation>Prüfen Sie, ob alle seine Dateien vorhanden sind und ob es von der angegebenen Art ist.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} cannot be read.</source>
        <translation>Die Datei {name} des Modells kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} is not a JSON object.</source>
        <translation>Die Datei {name} des Modells ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The model&apos;s weights do not fit its description.</source>
        <translation>Die Gewichte des Modells passen nicht zu seiner Beschreibung.</translation>
    </message>
    <message>
        <source>The model has no {name}.</source>
        <translation>Dem Modell fehlt {name}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives no usable {key}.</source>
        <translation>Die config.json des Modells enthält keinen brauchbaren Wert für {key}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no {error}.</source>
        <translation>In der config.json des Modells fehlt {error}.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json is not BART&apos;s.</source>
        <translation>Die tokenizer.json des Modells ist nicht die von BART.</translation>
    </message>
    <message>
        <source>Preparing the model stopped unexpectedly.</source>
        <translation>Die Vorbereitung des Modells wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>The model&apos;s {key} is not in its vocabulary.</source>
        <translation>{key} des Modells steht nicht in seinem Vokabular.</translation>
    </message>
    <message>
        <source>The model&apos;s spiece.model cannot be read.</source>
        <translation>Die Datei spiece.model des Modells kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>{address}: {reason}.</source>
        <translation>{address}: {reason}.</translation>
    </message>
    <message>
        <source>It was reached from {address}.</source>
        <translation>Dorthin wurde von {address} weitergeleitet.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.</source>
        <translation>Mit HF_ENDPOINT lässt sich ein anderer Server angeben, mit HTTPS_PROXY ein Proxy.</translation>
    </message>
    <message>
        <source>The file can also be downloaded in a browser, and then imported.</source>
        <translation>Die Datei kann auch im Browser heruntergeladen und dann importiert werden.</translation>
    </message>
    <message>
        <source>{host} could not be reached for the download.</source>
        <translation>{host} war für den Download nicht erreichbar.</translation>
    </message>
    <message>
        <source>Check the internet connection and any firewall, and try again.</source>
        <translation>Prüfen Sie die Internetverbindung und gegebenenfalls die Firewall und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in. Otherwise try again later: the download continues where it stopped.</source>
        <translation>Wenn dieses Netzwerk eine Anmeldeseite hat, melden Sie sich an. Andernfalls versuchen Sie es später erneut: Der Download wird fortgesetzt, wo er unterbrochen wurde.</translation>
    </message>
    <message>
        <source>The download from {host} keeps failing.</source>
        <translation>Der Download von {host} schlägt immer wieder fehl.</translation>
    </message>
    <message>
        <source>The download from {host} arrived damaged twice.</source>
        <translation>Der Download von {host} kam zweimal beschädigt an.</translation>
    </message>
    <message>
        <source>A virus scanner or this network may be altering it. Try another network.</source>
        <translation>Vielleicht verändert ihn ein Virenscanner oder dieses Netzwerk. Versuchen Sie es in einem anderen Netzwerk.</translation>
    </message>
    <message>
        <source>it has the wrong hash, and was discarded</source>
        <translation>die Datei hat die falsche Prüfsumme und wurde verworfen</translation>
    </message>
    <message>
        <source>{host} did not say which files {repository} has.</source>
        <translation>{host} hat nicht mitgeteilt, welche Dateien {repository} enthält.</translation>
    </message>
    <message>
        <source>Download the model in a browser, and import its folder.</source>
        <translation>Laden Sie das Modell im Browser herunter und importieren Sie seinen Ordner.</translation>
    </message>
    <message>
        <source>the answer has another form than Hugging Face&apos;s</source>
        <translation>die Antwort hat eine andere Form als bei Hugging Face</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>die Verbindung wurde vorzeitig getrennt</translation>
    </message>
    <message>
        <source>the answer was HTTP {status}</source>
        <translation>die Antwort war HTTP {status}</translation>
    </message>
    <message>
        <source>a web page came instead, perhaps a proxy&apos;s or a network&apos;s sign-in</source>
        <translation>stattdessen kam eine Webseite, vielleicht die Anmeldeseite eines Proxys oder Netzwerks</translation>
    </message>
    <message>
        <source>{host} refused the download.</source>
        <translation>{host} hat den Download abgelehnt.</translation>
    </message>
    <message>
        <source>Choose another model, or try again another day.</source>
        <translation>Wählen Sie ein anderes Modell oder versuchen Sie es an einem anderen Tag erneut.</translation>
    </message>
    <message>
        <source>A firewall may be blocking it. Try another network, or ask whoever runs this one to allow {host}.</source>
        <translation>Vielleicht blockiert ihn eine Firewall. Versuchen Sie es in einem anderen Netzwerk oder bitten Sie die Netzwerkverwaltung, {host} freizugeben.</translation>
    </message>
    <message>
        <source>the wrong part of the file came</source>
        <translation>es kam der falsche Teil der Datei</translation>
    </message>
    <message>
        <source>it has {length} bytes there, not {size}</source>
        <translation>die Datei hat dort {length} Byte statt {size}</translation>
    </message>
    <message>
        <source>The certificate of {host} is not trusted.</source>
        <translation>Das Zertifikat von {host} gilt nicht als vertrauenswürdig.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date. On a company&apos;s network, ask whoever runs it to add its certificate to this computer.</source>
        <translation>Prüfen Sie das Datum dieses Computers. Bitten Sie in einem Firmennetzwerk die Netzwerkverwaltung, ihr Zertifikat auf diesem Computer zu installieren.</translation>
    </message>
    <message>
        <source>Models that Tolka has saved keep their names and kinds.</source>
        <translation>Von Tolka gespeicherte Modelle behalten ihren Namen und ihre Art.</translation>
    </message>
    <message>
        <source>Give a file of models that Tolka has saved, a model&apos;s folder, or its name on Hugging Face, such as openai/whisper-medium.</source>
        <translation>Geben Sie eine von Tolka gespeicherte Datei mit Modellen, den Ordner eines Modells oder seinen Namen bei Hugging Face an, etwa openai/whisper-medium.</translation>
    </message>
    <message>
        <source>This is a LoRA adapter, not a whole model.</source>
        <translation>Dies ist ein LoRA-Adapter, kein vollständiges Modell.</translation>
    </message>
    <message>
        <source>The model has no config.json.</source>
        <translation>Dem Modell fehlt config.json.</translation>
    </message>
    <message>
        <source>{name} is the name of a different model that Tolka offers.</source>
        <translation>{name} ist der Name eines anderen Modells, das Tolka anbietet.</translation>
    </message>
    <message>
        <source>The model&apos;s model_type is “{model_type}”, which Tolka cannot run.</source>
        <translation>Das Modell hat den model_type „{model_type}“, den Tolka nicht ausführen kann.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no model_type.</source>
        <translation>In der config.json des Modells fehlt model_type.</translation>
    </message>
    <message>
        <source>Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, as transformers saves it.</source>
        <translation>Importieren Sie ein Whisper-, Parakeet-, M2M-100-, SMALL-100-, T5- oder BART-Modell, wie transformers es speichert.</translation>
    </message>
    <message>
        <source>The model is not {named}: its model_type is {model_type}.</source>
        <translation>Das Modell ist nicht {named}: Sein model_type ist {model_type}.</translation>
    </message>
    <message>
        <source>Its files do not say whether it is a SMALL-100 or an M2M-100 model, and the wrong choice gives gibberish.</source>
        <translation>Aus seinen Dateien geht nicht hervor, ob es ein SMALL-100- oder ein M2M-100-Modell ist, und die falsche Wahl ergibt Kauderwelsch.</translation>
    </message>
    <message>
        <source>The model lacks these files: {missing}.</source>
        <translation>Dem Modell fehlen diese Dateien: {missing}.</translation>
    </message>
    <message>
        <source>Put the model in a folder, add the tokenizer files of the model it was fine-tuned from, and import that folder.</source>
        <translation>Legen Sie das Modell in einen Ordner, fügen Sie die Tokenizer-Dateien des Modells hinzu, aus dem es weitertrainiert wurde, und importieren Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>The model has {present} of its {total} weight files.</source>
        <translation>Das Modell hat {present} seiner {total} Gewichtsdateien.</translation>
    </message>
    <message>
        <source>Download the rest, and remove any left from another model.</source>
        <translation>Laden Sie die übrigen herunter und entfernen Sie solche, die von einem anderen Modell stammen.</translation>
    </message>
    <message>
        <source>The model has no model.safetensors. Tolka does not open pytorch_model.bin or other pickled weights, because they can run code.</source>
        <translation>Dem Modell fehlt model.safetensors. Tolka öffnet weder pytorch_model.bin noch andere Gewichte im Pickle-Format, weil sie Code ausführen können.</translation>
    </message>
    <message>
        <source>The model {name} needs {needed} of free space, and the disk that holds {folder} has {free}.</source>
        <translation>Das Modell {name} braucht {needed} freien Speicherplatz, der Datenträger mit {folder} hat aber nur {free}.</translation>
    </message>
    <message>
        <source>Free some space, or choose a smaller model.</source>
        <translation>Geben Sie Speicherplatz frei oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>TOLKA_HOME names another folder for the models.</source>
        <translation>Mit TOLKA_HOME lässt sich ein anderer Ordner für die Modelle angeben.</translation>
    </message>
    <message>
        <source>Choose a folder that exists and has room.</source>
        <translation>Wählen Sie einen vorhandenen Ordner mit genug Platz.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>{path} kann nicht gelesen werden: {reason}.</translation>
    </message>
    <message>
        <source>it has {size} bytes, not {pinned}</source>
        <translation>die Datei hat {size} Byte statt {pinned}</translation>
    </message>
    <message>
        <source>its hash differs</source>
        <translation>die Prüfsumme weicht ab</translation>
    </message>
    <message>
        <source>Run: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</source>
        <translation>Führen Sie aus: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</translation>
    </message>
    <message>
        <source>{libraries}: {effect}.</source>
        <translation>{libraries}: {effect}.</translation>
    </message>
    <message>
        <source>The model {name} cannot be written to {root}: {reason}.</source>
        <translation>Das Modell {name} kann nicht in {root} gespeichert werden: {reason}.</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} changed or went missing.</source>
        <translation>Das Modell {name} ist beschädigt. Geändert oder nicht mehr vorhanden: {files}.</translation>
    </message>
    <message>
        <source>A model called {name} is already installed.</source>
        <translation>Ein Modell namens {name} ist bereits installiert.</translation>
    </message>
    <message>
        <source>The model in {folder} was installed by a newer Tolka.</source>
        <translation>Das Modell in {folder} wurde von einer neueren Version von Tolka installiert.</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model and install it again.</source>
        <translation>Aktualisieren Sie Tolka oder entfernen Sie das Modell und installieren Sie es neu.</translation>
    </message>
    <message>
        <source>The speech model in {folder} is damaged.</source>
        <translation>Das Spracherkennungsmodell in {folder} ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Live session</source>
        <translation>Live-Sitzung</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Mit Korrekturen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>Past work</source>
        <translation>Frühere Arbeiten</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Mit Korrekturen</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Video with subtitles…</source>
        <translation>Video mit Untertiteln…</translation>
    </message>
    <message>
        <source>Word document…</source>
        <translation>Word-Dokument…</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>{choice}…</source>
        <translation>{choice}…</translation>
    </message>
    <message>
        <source>Transcript with {language}</source>
        <translation>Transkript mit {language}</translation>
    </message>
    <message>
        <source>Original with {language}</source>
        <translation>Original mit {language}</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Word-Dokument (*.docx)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Reiner Text (*.txt)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>SubRip-Untertitel (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>WebVTT-Untertitel (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON mit Wortzeiten (*.json)</translation>
    </message>
    <message>
        <source>Who spoke when (*.rttm)</source>
        <translation>Wer wann spricht (*.rttm)</translation>
    </message>
    <message>
        <source>SubStation Alpha subtitles (*.{suffix})</source>
        <translation>SubStation-Alpha-Untertitel (*.{suffix})</translation>
    </message>
    <message>
        <source>Video (*.{suffix})</source>
        <translation>Video (*.{suffix})</translation>
    </message>
</context>
<context>
    <name>FileQueue</name>
    <message>
        <source>Waiting for your answer about the download</source>
        <translation>Wartet auf Ihre Antwort zum Download</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>Bereits fertig</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Places to check in Review: {count}</source>
        <translation>Unter „Korrektur“ zu prüfende Stellen: {count}</translation>
    </message>
    <message>
        <source>Ready for Review</source>
        <translation>Bereit zur Korrektur</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Add folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Drop recordings or documents here</source>
        <translation>Aufnahmen oder Dokumente hier ablegen</translation>
    </message>
    <message>
        <source>Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, e-book, web and subtitle files are translated. Scans and photos are read.</source>
        <translation>Audio und Video werden zu Text und Untertiteln. Word-, PowerPoint-, Excel-, PDF-, E-Book-, Web- und Untertiteldateien werden übersetzt. Scans und Fotos werden gelesen.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Add recordings or documents</source>
        <translation>Aufnahmen oder Dokumente hinzufügen</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Ordner überwachen</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>{folder} wird überwacht</translation>
    </message>
    <message>
        <source>Each new file is added as soon as it has been saved completely.</source>
        <translation>Jede neue Datei wird hinzugefügt, sobald sie vollständig gespeichert ist.</translation>
    </message>
    <message>
        <source>Details for {name}</source>
        <translation>Details zu {name}</translation>
    </message>
    <message>
        <source>{name} has corrections. Start over?</source>
        <translation>{name} enthält Korrekturen. Neu beginnen?</translation>
    </message>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>%n dieser Dateien enthält Korrekturen. Neu beginnen?</numerusform>
            <numerusform>%n dieser Dateien enthalten Korrekturen. Neu beginnen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Nicht mehr überwachen</translation>
    </message>
    <message>
        <source>The new text and files will not have them. The corrected text is kept as an earlier version, which you can restore in the Library.</source>
        <translation>Im neuen Text und in den neuen Dateien werden sie fehlen. Der korrigierte Text bleibt als frühere Version erhalten, die Sie in der Bibliothek wiederherstellen können.</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>Meinen Text behalten</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>The list of files is damaged.</source>
        <translation>Die Dateiliste ist beschädigt.</translation>
    </message>
    <message>
        <source>There is nothing to do in that folder.</source>
        <translation>In diesem Ordner gibt es nichts zu tun.</translation>
    </message>
    <message>
        <source>It holds no recording or document of a kind that Tolka reads.</source>
        <translation>Er enthält keine Aufnahme und kein Dokument in einem Format, das Tolka liest.</translation>
    </message>
    <message>
        <source>{path} could not be opened.</source>
        <translation>{path} konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>It may have been moved, or no program is set to open this kind of file.</source>
        <translation>Vielleicht wurde die Datei verschoben, oder für diesen Dateityp ist kein Programm festgelegt.</translation>
    </message>
    <message>
        <source>The sample cannot be copied to {path}.</source>
        <translation>Das Beispiel kann nicht nach {path} kopiert werden.</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist.</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Where to replace</source>
        <translation>Wo ersetzt wird</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>{place} of {total}</source>
        <translation>{place} von {total}</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>{count} Treffer</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Kein Treffer</translation>
    </message>
</context>
<context>
    <name>FrameRateDialog</name>
    <message>
        <source>This video has {rate:.5g} frames a second.</source>
        <translation>Dieses Video hat {rate:.5g} Bilder pro Sekunde.</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Erstellt für</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>To play at</source>
        <translation>Wiedergabe mit</translation>
    </message>
</context>
<context>
    <name>Glossaries</name>
    <message>
        <source>My glossary</source>
        <translation>Mein Glossar</translation>
    </message>
    <message>
        <source>Unnamed glossary {key}</source>
        <translation>Unbenanntes Glossar {key}</translation>
    </message>
</context>
<context>
    <name>GlossaryChoice</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Your own names and terms, and how to translate them. Glossaries are made in Settings, and also apply to typed text and live captions.</source>
        <translation>Ihre eigenen Namen und Begriffe und wie sie zu übersetzen sind. Glossare werden in den Einstellungen erstellt und gelten auch für eingegebenen Text und Live-Untertitel.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>GlossaryEditor</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>New glossary</source>
        <translation>Neues Glossar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Only into (language)</source>
        <translation>Nur für Zielsprache</translation>
    </message>
    <message>
        <source>A term with no translation is kept as it is, such as a surname. Transcription also expects these spellings.</source>
        <translation>Ein Begriff ohne Übersetzung bleibt unverändert, etwa ein Nachname. Auch die Transkription erwartet diese Schreibweisen.</translation>
    </message>
    <message>
        <source>Remove term</source>
        <translation>Begriff entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Glossary terms</source>
        <translation>Glossarbegriffe</translation>
    </message>
    <message>
        <source>Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>Glossare (*.csv *.tsv *.txt *.xlsx);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>Glossar importieren</translation>
    </message>
    <message>
        <source>Term ({language})</source>
        <translation>Begriff ({language})</translation>
    </message>
</context>
<context>
    <name>GlossaryList</name>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Your glossaries</source>
        <translation>Ihre Glossare</translation>
    </message>
    <message>
        <source>Names to keep, and terms to translate your way. Choose one on the Files page.</source>
        <translation>Namen, die bleiben sollen, und Begriffe, deren Übersetzung Sie festlegen. Wählen Sie ein Glossar auf der Seite „Dateien“.</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>Die Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>Terms: {count}</source>
        <translation>Begriffe: {count}</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Change its terms or its name</source>
        <translation>Begriffe oder Namen des Glossars ändern</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportiert.</translation>
    </message>
    <message>
        <source>Delete the glossary “{name}”?</source>
        <translation>Das Glossar „{name}“ löschen?</translation>
    </message>
    <message>
        <source>Its terms cannot be brought back, unless you export them first. Files that are waiting with it are done without a glossary.</source>
        <translation>Seine Begriffe lassen sich nur wiederherstellen, wenn Sie sie vorher exportieren. Wartende Dateien, für die es gewählt ist, werden ohne Glossar verarbeitet.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Show folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The library, the file list, unfinished work, the log: {size}. Corrected work stays until you delete it.</source>
        <translation>Bibliothek, Dateiliste, unfertige Arbeiten und Protokoll: {size}. Korrigierte Arbeiten bleiben, bis Sie sie löschen.</translation>
    </message>
    <message>
        <source>The library is emptied, with its live sessions and any corrections made in Review. Your files, results, models, glossaries, translation memory and settings stay.</source>
        <translation>Die Bibliothek wird geleert, samt Live-Sitzungen und allen Änderungen auf der Seite „Korrektur“. Ihre Dateien, Ergebnisse, Modelle, Glossare, der Übersetzungsspeicher und die Einstellungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>Den Verlauf löschen?</translation>
    </message>
    <message>
        <source>These have corrections, which cannot be brought back: {names}.</source>
        <translation>Diese Einträge enthalten Korrekturen, die sich nicht wiederherstellen lassen: {names}.</translation>
    </message>
    <message>
        <source>Clear the history, with your corrections?</source>
        <translation>Den Verlauf samt Ihren Korrekturen löschen?</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then clear the history.</source>
        <translation>Warten Sie das Ende ab oder brechen Sie ab, bevor Sie den Verlauf löschen.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka arbeitet noch.</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>Der Verlauf wurde gelöscht.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Model to import</source>
        <translation>Zu importierendes Modell</translation>
    </message>
    <message>
        <source>A file, a folder, or a model&apos;s address on Hugging Face</source>
        <translation>Datei, Ordner oder Adresse eines Modells bei Hugging Face</translation>
    </message>
    <message>
        <source>Its own name</source>
        <translation>Bisheriger Name</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Add the models that Tolka has saved on another computer, or a model that you have downloaded yourself. Tolka can use Whisper, Parakeet, M2M-100, SMALL-100 and T5 models, such as one that was trained further for your language.</source>
        <translation>Fügen Sie Modelle hinzu, die Tolka auf einem anderen Computer gespeichert hat, oder ein Modell, das Sie selbst heruntergeladen haben. Tolka kann Whisper-, Parakeet-, M2M-100-, SMALL-100- und T5-Modelle verwenden, etwa eines, das für Ihre Sprache weitertrainiert wurde.</translation>
    </message>
    <message>
        <source>Needed only for a SMALL-100 or M2M-100 translator.</source>
        <translation>Nur für ein SMALL-100- oder M2M-100-Übersetzungsmodell nötig.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basiert auf</translation>
    </message>
    <message>
        <source>Choose a file of models</source>
        <translation>Datei mit Modellen wählen</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>Ordner eines Modells wählen</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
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
        <translation>Afrikaans</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>Amharisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>Assamesisch</translation>
    </message>
    <message>
        <source>Asturian</source>
        <translation>Asturisch</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>Aserbaidschanisch</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>Baschkirisch</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>Belarussisch</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>Bulgarisch</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>Bengalisch</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>Tibetisch</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>Bretonisch</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>Bosnisch</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Katalanisch</translation>
    </message>
    <message>
        <source>Cebuano</source>
        <translation>Cebuano</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>Tschechisch</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>Walisisch</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Dänisch</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>Estnisch</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>Baskisch</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Persisch</translation>
    </message>
    <message>
        <source>Fula</source>
        <translation>Fulfulde</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>Finnisch</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>Färöisch</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>Western Frisian</source>
        <translation>Westfriesisch</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irisch</translation>
    </message>
    <message>
        <source>Scottish Gaelic</source>
        <translation>Schottisch-Gälisch</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>Galicisch</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>Gujarati</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>Hausa</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>Hawaiisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>Hindi</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>Kroatisch</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>Haiti-Kreolisch</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>Ungarisch</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>Armenisch</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>Indonesisch</translation>
    </message>
    <message>
        <source>Igbo</source>
        <translation>Igbo</translation>
    </message>
    <message>
        <source>Ilocano</source>
        <translation>Ilokano</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>Isländisch</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italienisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>Javanisch</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>Georgisch</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kasachisch</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>Khmer</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>Kannada</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Latein</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>Luxemburgisch</translation>
    </message>
    <message>
        <source>Ganda</source>
        <translation>Luganda</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>Lingala</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>Laotisch</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>Litauisch</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Lettisch</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>Madagassisch</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>Maori</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>Mazedonisch</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>Malayalam</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>Mongolisch</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>Marathi</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>Malaiisch</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>Maltesisch</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Birmanisch</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>Nepalesisch</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Niederländisch</translation>
    </message>
    <message>
        <source>Norwegian Nynorsk</source>
        <translation>Norwegisch (Nynorsk)</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>Norwegisch</translation>
    </message>
    <message>
        <source>Northern Sotho</source>
        <translation>Nord-Sotho</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>Okzitanisch</translation>
    </message>
    <message>
        <source>Odia</source>
        <translation>Odia</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>Punjabi</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polnisch</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>Paschtu</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugiesisch</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Rumänisch</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>Sanskrit</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>Sindhi</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>Singhalesisch</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>Slowakisch</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>Slowenisch</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>Shona</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Somali</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>Albanisch</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>Serbisch</translation>
    </message>
    <message>
        <source>Swati</source>
        <translation>Siswati</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>Sundanesisch</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>Schwedisch</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Suaheli</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tamil</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>Telugu</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>Tadschikisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>Turkmenisch</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>Tagalog</translation>
    </message>
    <message>
        <source>Tswana</source>
        <translation>Setswana</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>Tatarisch</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>Ukrainisch</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>Urdu</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>Usbekisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Wolof</source>
        <translation>Wolof</translation>
    </message>
    <message>
        <source>Xhosa</source>
        <translation>Xhosa</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>Jiddisch</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>Yoruba</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>Kantonesisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Zulu</source>
        <translation>Zulu</translation>
    </message>
</context>
<context>
    <name>LanguageAdder</name>
    <message>
        <source>Language of scans</source>
        <translation>Sprache der Scans</translation>
    </message>
    <message>
        <source>Choose a language</source>
        <translation>Sprache wählen</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Install the language</source>
        <translation>Sprache installieren</translation>
    </message>
    <message>
        <source>Each is downloaded when a page needs it, under the Apache-2.0 licence.</source>
        <translation>Jede wird heruntergeladen, sobald eine Seite sie braucht, unter der Lizenz Apache-2.0.</translation>
    </message>
    <message>
        <source>On this computer already: {languages}</source>
        <translation>Bereits auf diesem Computer: {languages}</translation>
    </message>
</context>
<context>
    <name>LanguageList</name>
    <message>
        <source>Search languages</source>
        <translation>Sprachen suchen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>No such language</source>
        <translation>Keine Sprache gefunden</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Alle Sprachen</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>The language changes when the window is opened again.</source>
        <translation>Die Sprache ändert sich, wenn das Fenster neu geöffnet wird.</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>Jetzt neu öffnen</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Every language but English is machine-written.</source>
        <translation>Alle Sprachen außer Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Language of this window</source>
        <translation>Sprache dieses Fensters</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Search names and text</source>
        <translation>Namen und Text durchsuchen</translation>
    </message>
    <message>
        <source>Corrected work and live sessions stay until you delete them. Other text is forgotten once the files written from it are gone.</source>
        <translation>Korrigierte Arbeiten und Live-Sitzungen bleiben, bis Sie sie löschen. Anderer Text wird verworfen, sobald es die daraus erstellten Dateien nicht mehr gibt.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Noch keine Einträge</translation>
    </message>
    <message>
        <source>Transcripts, translated documents and live sessions gather here.</source>
        <translation>Hier sammeln sich Transkripte, übersetzte Dokumente und Live-Sitzungen.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>{count} Treffer</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>{count} insgesamt</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Kein Treffer</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Split at the cursor</source>
        <translation>Am Cursor teilen</translation>
    </message>
    <message>
        <source>Merge lines</source>
        <translation>Zeilen verbinden</translation>
    </message>
    <message>
        <source>Insert a line below</source>
        <translation>Zeile darunter einfügen</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>Zeile darüber einfügen</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Copy as a quote</source>
        <translation>Als Zitat kopieren</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin, and split.</source>
        <translation>Setzen Sie den Cursor dorthin, wo die neue Zeile beginnen soll, und teilen Sie dann.</translation>
    </message>
    <message>
        <source>Deleted a line.</source>
        <translation>Eine Zeile gelöscht.</translation>
    </message>
    <message>
        <source>Lines deleted: {count}.</source>
        <translation>Gelöschte Zeilen: {count}.</translation>
    </message>
    <message>
        <source>Copied: {text}</source>
        <translation>Kopiert: {text}</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message>
        <source>Doubtful: {words}</source>
        <translation>Unsicher: {words}</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Characters in the widest line</source>
        <translation>Zeichen in der breitesten Zeile</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Zeichen pro Sekunde</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder pausieren</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>Diese Zeile abspielen</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Zurückspringen</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>Vorspringen</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>It cannot be played, but its text can still be corrected.</source>
        <translation>Die Aufnahme lässt sich nicht abspielen, ihr Text kann aber weiterhin korrigiert werden.</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Start or stop</source>
        <translation>Starten oder stoppen</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>Frühere Sitzungen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Look for microphones again</source>
        <translation>Erneut nach Mikrofonen suchen</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Sprache erkennen</translation>
    </message>
    <message>
        <source>Language spoken</source>
        <translation>Gesprochene Sprache</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Übersetzen nach</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Keine Übersetzung</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Live-Untertitel</translation>
    </message>
    <message>
        <source>Press Start, and what is said appears here.</source>
        <translation>Klicken Sie auf „Starten“, dann erscheint hier, was gesagt wird.</translation>
    </message>
    <message>
        <source>Keep the sound</source>
        <translation>Ton speichern</translation>
    </message>
    <message>
        <source>Record the session, so that you can play it and transcribe it again later</source>
        <translation>Die Sitzung aufnehmen, damit Sie sie später abspielen und neu transkribieren können</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Zur Korrektur öffnen</translation>
    </message>
    <message>
        <source>Floating captions</source>
        <translation>Schwebende Untertitel</translation>
    </message>
    <message>
        <source>Show the captions above all other windows</source>
        <translation>Live-Untertitel über allen anderen Fenstern zeigen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>Locating</name>
    <message>
        <source>Locate…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Where is {name} now?</source>
        <translation>Wo ist {name} jetzt?</translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message>
        <source>Translation memory</source>
        <translation>Übersetzungsspeicher</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the translation memory</source>
        <translation>Übersetzungsspeicher durchsuchen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Leeren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportiert.</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>Kein Eintrag enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Empty. Correct a translation in Review, or import a TMX file.</source>
        <translation>Leer. Korrigieren Sie eine Übersetzung auf der Seite „Korrektur“ oder importieren Sie eine TMX-Datei.</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>{name} wird importiert…</translation>
    </message>
    <message>
        <source>The newest {shown} of {total}. Search to find others.</source>
        <translation>Die neuesten {shown} von {total}. Weitere finden Sie über die Suche.</translation>
    </message>
    <message>
        <source>Entries: {count}. Double-click one to change it.</source>
        <translation>Einträge: {count}. Doppelklicken Sie auf einen, um ihn zu ändern.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>%n Eintrag löschen?</numerusform>
            <numerusform>%n Einträge löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this entry?</source>
        <translation>Diesen Eintrag löschen?</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear the whole translation memory?</source>
        <translation>Den ganzen Übersetzungsspeicher leeren?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>This cannot be undone. Your corrected files stay as they are.</source>
        <translation>Dies lässt sich nicht rückgängig machen. Ihre korrigierten Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx *.TMX);;All files (*)</source>
        <translation>Übersetzungsspeicher (*.tmx *.TMX);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx)</source>
        <translation>Übersetzungsspeicher (*.tmx)</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}.</source>
        <translation>Hinzugefügt: {added}. Bereits bekannt: {known}.</translation>
    </message>
</context>
<context>
    <name>MemoryModel</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>A newer translation of this sentence is used instead.</source>
        <translation>Stattdessen wird eine neuere Übersetzung dieses Satzes verwendet.</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
</context>
<context>
    <name>MemoryRow</name>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>A sentence that you corrected or confirmed is used when it comes again.</source>
        <translation>Ein Satz, den Sie korrigiert oder bestätigt haben, wird verwendet, wenn er wieder vorkommt.</translation>
    </message>
    <message>
        <source>Remember my corrections</source>
        <translation>Meine Korrekturen merken</translation>
    </message>
</context>
<context>
    <name>MemoryTable</name>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>&amp;Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>Ordner über&amp;wachen…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation>Beispiel &amp;ausprobieren</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>Fenster &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>&amp;Protokoll zeigen</translation>
    </message>
    <message>
        <source>&amp;About Tolka</source>
        <translation>Ü&amp;ber Tolka</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tolka works with models that stay on this computer. Choose which to use:</source>
        <translation>Tolka arbeitet mit Modellen, die auf diesem Computer bleiben. Wählen Sie, welche es verwenden soll:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>For turning speech into text</source>
        <translation>Zum Umwandeln von Sprache in Text</translation>
    </message>
    <message>
        <source>For translating</source>
        <translation>Zum Übersetzen</translation>
    </message>
    <message>
        <source>For summaries</source>
        <translation>Für Zusammenfassungen</translation>
    </message>
    <message>
        <source>For telling speakers apart</source>
        <translation>Zum Unterscheiden von Sprechern</translation>
    </message>
    <message>
        <source>For reading scans and photos</source>
        <translation>Zum Lesen von Scans und Fotos</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Empfohlen für {language}</translation>
    </message>
    <message>
        <source>Leave out for now</source>
        <translation>Vorerst weglassen</translation>
    </message>
    <message>
        <source>“Retry” adds it later</source>
        <translation>„Erneut versuchen“ holt dies später nach</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>Bereits installiert</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>Lizenz: {licence}</translation>
    </message>
    <message>
        <source>This can be done without a download</source>
        <translation>Dies geht auch ohne Download</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortfahren</translation>
    </message>
</context>
<context>
    <name>ModelRow</name>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} belegt</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>{size} Download</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>Lizenz: {licence}</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Empfohlen für {language}</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>Neu installieren</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Its files are intact, and it passed its test.</source>
        <translation>Seine Dateien sind intakt, und es hat den Test bestanden.</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Es kann erneut heruntergeladen werden.</translation>
    </message>
    <message>
        <source>Remove the model {name}?</source>
        <translation>Das Modell {name} entfernen?</translation>
    </message>
    <message>
        <source>To use it again, you will have to import it again.</source>
        <translation>Um es wieder zu verwenden, müssen Sie es erneut importieren.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Wird entfernt…</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Quickest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Most languages</source>
        <translation>Die meisten Sprachen</translation>
    </message>
    <message>
        <source>Very accurate, but slow</source>
        <translation>Sehr genau, aber langsam</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>Am genauesten</translation>
    </message>
    <message>
        <source>From English only</source>
        <translation>Nur aus dem Englischen</translation>
    </message>
    <message>
        <source>{quality} ({name})</source>
        <translation>{quality} ({name})</translation>
    </message>
    <message>
        <source>Language for scans ({name})</source>
        <translation>Sprache für Scans ({name})</translation>
    </message>
    <message>
        <source>Model “{name}”</source>
        <translation>Modell „{name}“</translation>
    </message>
    <message>
        <source>The smallest, and it makes the most mistakes</source>
        <translation>Das kleinste, macht aber die meisten Fehler</translation>
    </message>
    <message>
        <source>Good for clear speech, and less so for noise</source>
        <translation>Gut bei deutlicher Sprache, weniger gut bei Lärm</translation>
    </message>
    <message>
        <source>Accurate, and knows about 100 languages</source>
        <translation>Genau und kennt etwa 100 Sprachen</translation>
    </message>
    <message>
        <source>Knows about 100 languages</source>
        <translation>Kennt etwa 100 Sprachen</translation>
    </message>
    <message>
        <source>Fast too, but only for 25 European languages</source>
        <translation>Außerdem schnell, aber nur für 25 europäische Sprachen</translation>
    </message>
    <message>
        <source>Translates between 100 languages</source>
        <translation>Übersetzt zwischen 100 Sprachen</translation>
    </message>
    <message>
        <source>Translates English into German, French and Romanian</source>
        <translation>Übersetzt Englisch ins Deutsche, Französische und Rumänische</translation>
    </message>
    <message>
        <source>Writes a short summary of a long text</source>
        <translation>Fasst einen langen Text kurz zusammen</translation>
    </message>
    <message>
        <source>Tells who says what</source>
        <translation>Erkennt, wer was sagt</translation>
    </message>
    <message>
        <source>Script and orientation</source>
        <translation>Schrift und Ausrichtung</translation>
    </message>
    <message>
        <source>Serbian (Cyrillic)</source>
        <translation>Serbisch (kyrillisch)</translation>
    </message>
    <message>
        <source>Serbian (Latin)</source>
        <translation>Serbisch (lateinisch)</translation>
    </message>
    <message>
        <source>Speech model ({name})</source>
        <translation>Spracherkennungsmodell ({name})</translation>
    </message>
    <message>
        <source>Translator ({name})</source>
        <translation>Übersetzungsmodell ({name})</translation>
    </message>
    <message>
        <source>Summariser ({name})</source>
        <translation>Zusammenfassungsmodell ({name})</translation>
    </message>
    <message>
        <source>Speaker model ({name})</source>
        <translation>Sprechermodell ({name})</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Save for another computer…</source>
        <translation>Für anderen Computer speichern…</translation>
    </message>
    <message>
        <source>Puts the installed models into one file, to import there</source>
        <translation>Speichert die installierten Modelle in einer Datei, um sie dort zu importieren</translation>
    </message>
    <message>
        <source>Models do Tolka&apos;s work. Each is downloaded when it is first needed.</source>
        <translation>Modelle erledigen Tolkas Arbeit. Jedes wird heruntergeladen, wenn es zum ersten Mal gebraucht wird.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} belegt</translation>
    </message>
    <message>
        <source>Speech into text</source>
        <translation>Sprache in Text</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Zusammenfassungen</translation>
    </message>
    <message>
        <source>Languages of scans and photos</source>
        <translation>Sprachen für Scans und Fotos</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>It is used whenever it is needed.</source>
        <translation>Es wird verwendet, wann immer es gebraucht wird.</translation>
    </message>
    <message>
        <source>Choose “Use” beside it to work with it.</source>
        <translation>Wählen Sie daneben „Verwenden“, um damit zu arbeiten.</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importiert.</translation>
    </message>
    <message>
        <source>Save the models for another computer</source>
        <translation>Modelle für einen anderen Computer speichern</translation>
    </message>
    <message>
        <source>Saving the models…</source>
        <translation>Die Modelle werden gespeichert…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import” on this page.</source>
        <translation>Wählen Sie am anderen Computer auf dieser Seite „Importieren“.</translation>
    </message>
    <message>
        <source>The models are saved in one file.</source>
        <translation>Die Modelle sind in einer Datei gespeichert.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name this session</source>
        <translation>Diese Sitzung benennen</translation>
    </message>
    <message>
        <source>Name of the session</source>
        <translation>Name der Sitzung</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>PDF with the same layout</source>
        <translation>PDF mit gleichem Layout</translation>
    </message>
    <message>
        <source>Word file</source>
        <translation>Word-Datei</translation>
    </message>
    <message>
        <source>PDFs and scans</source>
        <translation>PDFs und Scans</translation>
    </message>
    <message>
        <source>The kind of file that their translation is saved as.</source>
        <translation>Der Dateityp, in dem ihre Übersetzung gespeichert wird.</translation>
    </message>
    <message>
        <source>Pictures in folders</source>
        <translation>Bilder in Ordnern</translation>
    </message>
    <message>
        <source>Also read the text in a folder&apos;s scans and photos.</source>
        <translation>Auch den Text in den Scans und Fotos eines Ordners lesen.</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>Beide Sprachen</translation>
    </message>
    <message>
        <source>Keep the original beside its translation.</source>
        <translation>Das Original neben der Übersetzung behalten.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Also write a machine-made summary of each file.</source>
        <translation>Zu jeder Datei auch eine maschinelle Zusammenfassung erstellen.</translation>
    </message>
    <message>
        <source>Subtitled copy</source>
        <translation>Kopie mit Untertiteln</translation>
    </message>
    <message>
        <source>Also copy each video, with a subtitle track for each language.</source>
        <translation>Jedes Video auch kopieren, mit einer Untertitelspur je Sprache.</translation>
    </message>
    <message>
        <source>Straight into English</source>
        <translation>Direkt ins Englische</translation>
    </message>
    <message>
        <source>Write an English transcript, whatever language is spoken.</source>
        <translation>Ein englisches Transkript erstellen, egal welche Sprache gesprochen wird.</translation>
    </message>
    <message>
        <source>Words to expect</source>
        <translation>Erwartete Wörter</translation>
    </message>
    <message>
        <source>Names and spellings in a recording.</source>
        <translation>Namen und Schreibweisen in einer Aufnahme.</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>Tonspur</translation>
    </message>
    <message>
        <source>For a video that has several.</source>
        <translation>Für ein Video, das mehrere hat.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>For text that comes out garbled.</source>
        <translation>Für Text, der mit falschen Zeichen erscheint.</translation>
    </message>
    <message>
        <source>These apply to the files that you add or retry next.</source>
        <translation>Diese Optionen gelten für Dateien, die Sie als Nächstes hinzufügen oder erneut versuchen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Tolka captions</source>
        <translation>Tolka-Live-Untertitel</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Live-Untertitel</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Original and translation</source>
        <translation>Original und Übersetzung</translation>
    </message>
    <message>
        <source>Original only</source>
        <translation>Nur Original</translation>
    </message>
    <message>
        <source>Translation only</source>
        <translation>Nur Übersetzung</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Text verkleinern</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Text vergrößern</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PagePanel</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Seite {number} von {count}</translation>
    </message>
    <message>
        <source>This does not fit, so a note holds all of it. A shorter wording may fit.</source>
        <translation>Dieser Text passt nicht hinein und steht daher vollständig in einer Notiz. Eine kürzere Formulierung passt vielleicht.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>Recognising the text</source>
        <translation>Der Text wird erkannt</translation>
    </message>
    <message>
        <source>Handwriting and blurred print cannot be read.</source>
        <translation>Handschrift und unscharfer Druck können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>No text was found in the picture.</source>
        <translation>Im Bild wurde kein Text gefunden.</translation>
    </message>
    <message>
        <source>Check the marked words against the picture</source>
        <translation>Vergleichen Sie die markierten Wörter mit dem Bild</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>Seite {number}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>Absatz {number}</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>Folie {number}</translation>
    </message>
    <message>
        <source>body</source>
        <translation>Haupttext</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>cross-reference</source>
        <translation>Querverweis</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>Schaubild</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>embedded object</source>
        <translation>eingebettetes Objekt</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>Endnoten</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>Fußzeile</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>Fußnoten</translation>
    </message>
    <message>
        <source>form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>header or footer</source>
        <translation>Kopf- oder Fußzeile</translation>
    </message>
    <message>
        <source>input hint</source>
        <translation>Eingabehinweis</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>picture description</source>
        <translation>Bildbeschreibung</translation>
    </message>
    <message>
        <source>print header</source>
        <translation>Druckkopfzeile</translation>
    </message>
    <message>
        <source>section name</source>
        <translation>Abschnittsname</translation>
    </message>
    <message>
        <source>slide layout</source>
        <translation>Folienlayout</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>Inhaltsverzeichnis</translation>
    </message>
    <message>
        <source>title</source>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Position in seconds</source>
        <translation>Position in Sekunden</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Zurückspringen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Text so far</source>
        <translation>Bisheriger Text</translation>
    </message>
    <message>
        <source>Heard so far in {name}</source>
        <translation>Bisher in {name} gehört</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Getting ready…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Wird transkribiert</translation>
    </message>
    <message>
        <source>Telling the speakers apart</source>
        <translation>Sprecher werden unterschieden</translation>
    </message>
    <message>
        <source>Recognising the text</source>
        <translation>Der Text wird erkannt</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>Wird übersetzt</translation>
    </message>
    <message>
        <source>Waiting for another Tolka that is installing: {model}</source>
        <translation>Warten auf ein anderes Tolka, das gerade installiert: {model}</translation>
    </message>
    <message>
        <source>Downloading: {model}</source>
        <translation>Wird heruntergeladen: {model}</translation>
    </message>
    <message>
        <source>The server is busy, and has asked Tolka to wait</source>
        <translation>Der Server ist ausgelastet und hat Tolka gebeten zu warten</translation>
    </message>
    <message>
        <source>Preparing for this computer: {model}</source>
        <translation>Wird für diesen Computer vorbereitet: {model}</translation>
    </message>
    <message>
        <source>Testing: {model}</source>
        <translation>Wird getestet: {model}</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>Seitenlayout wird erstellt</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>Wird zusammengefasst</translation>
    </message>
    <message>
        <source>Copying the video with its subtitles</source>
        <translation>Video wird mit Untertiteln kopiert</translation>
    </message>
    <message>
        <source>Comparing the subtitles with the speech</source>
        <translation>Untertitel werden mit dem Gesprochenen verglichen</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} von {total}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent} %</translation>
    </message>
    <message>
        <source>about {s} s left</source>
        <translation>noch etwa {s} s</translation>
    </message>
    <message>
        <source>about {h} h {m} min left</source>
        <translation>noch etwa {h} Std. {m} Min.</translation>
    </message>
    <message>
        <source>about {m} min left</source>
        <translation>noch etwa {m} Min.</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Cancel all</source>
        <translation>Alle abbrechen</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>Fertige entfernen</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>{done} von {total} fertig</translation>
    </message>
    <message>
        <source>{count} partly done</source>
        <translation>{count} teilweise fertig</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>{count} fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>QueueRunner</name>
    <message>
        <source>Its glossary has been deleted, so it is done without one.</source>
        <translation>Das Glossar wurde gelöscht, daher wird die Datei ohne Glossar verarbeitet.</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Live session, {date}</source>
        <translation>Live-Sitzung, {date}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Noch nichts zu korrigieren</translation>
    </message>
    <message>
        <source>When a file is done, open it here to listen, search and correct it.</source>
        <translation>Wenn eine Datei fertig ist, öffnen Sie sie hier zum Anhören, Durchsuchen und Korrigieren.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Translation to show</source>
        <translation>Angezeigte Übersetzung</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>The text of {name} is no longer stored.</source>
        <translation>Der Text von {name} ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>To review it, choose “Start over” on the Files page.</source>
        <translation>Um ihn zu korrigieren, wählen Sie auf der Seite „Dateien“ die Schaltfläche „Neu beginnen“.</translation>
    </message>
    <message>
        <source>{name} is no longer in {folder}.</source>
        <translation>{name} liegt nicht mehr in {folder}.</translation>
    </message>
    <message>
        <source>Its text can still be corrected.</source>
        <translation>Der Text kann weiterhin korrigiert werden.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>SavedSessions</name>
    <message>
        <source>Nothing has been saved yet</source>
        <translation>Es wurde noch nichts gespeichert</translation>
    </message>
    <message>
        <source>Delete this session…</source>
        <translation>Diese Sitzung löschen…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>Transkript…</translation>
    </message>
    <message>
        <source>Damaged lines are left out: {count}.</source>
        <translation>Ausgelassene beschädigte Zeilen: {count}.</translation>
    </message>
    <message>
        <source>What is left of them is in {path}.</source>
        <translation>Was davon übrig ist, steht in {path}.</translation>
    </message>
    <message>
        <source>Translation into {language}…</source>
        <translation>Übersetzung auf {language}…</translation>
    </message>
    <message>
        <source>Transcript with {language}…</source>
        <translation>Transkript mit {language}…</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>Ton (*.wav)</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Ton…</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Reiner Text (*.txt)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Word-Dokument (*.docx)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>SubRip-Untertitel (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>WebVTT-Untertitel (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON mit Wortzeiten (*.json)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportiert.</translation>
    </message>
    <message>
        <source>Delete the session “{name}”?</source>
        <translation>Die Sitzung „{name}“ löschen?</translation>
    </message>
    <message>
        <source>Its text, its corrections and any sound kept with it cannot be brought back.</source>
        <translation>Der Text, die Korrekturen und der gespeicherte Ton lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Other wordings</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>Remember this sentence</source>
        <translation>Diesen Satz merken</translation>
    </message>
    <message>
        <source>There is no translation here to remember.</source>
        <translation>Hier gibt es keine Übersetzung zum Merken.</translation>
    </message>
    <message>
        <source>It is in the translation memory.</source>
        <translation>Der Satz steht im Übersetzungsspeicher.</translation>
    </message>
</context>
<context>
    <name>SessionBar</name>
    <message>
        <source>Transcribe all again</source>
        <translation>Alles neu transkribieren</translation>
    </message>
    <message>
        <source>The sound of this session was in {path}, which has been moved or changed.</source>
        <translation>Der Ton dieser Sitzung lag in {path}. Diese Datei wurde verschoben oder geändert.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept, so it cannot be played.</source>
        <translation>Der Ton dieser Sitzung wurde nicht gespeichert, daher kann sie nicht abgespielt werden.</translation>
    </message>
    <message>
        <source>Transcribed again with {model}.</source>
        <translation>Neu transkribiert mit {model}.</translation>
    </message>
    <message>
        <source>These are the live captions. A slower model can make fewer errors.</source>
        <translation>Dies sind die Live-Untertitel. Ein langsameres Modell macht vielleicht weniger Fehler.</translation>
    </message>
    <message>
        <source>{model} (recommended)</source>
        <translation>{model} (empfohlen)</translation>
    </message>
    <message>
        <source>Download: {size}</source>
        <translation>Download: {size}</translation>
    </message>
    <message>
        <source>Transcribe this session again?</source>
        <translation>Diese Sitzung neu transkribieren?</translation>
    </message>
    <message>
        <source>The new text starts without your corrections. The corrected text is kept: “Versions” in the Library brings it back.</source>
        <translation>Der neue Text enthält Ihre Korrekturen nicht. Der korrigierte Text bleibt erhalten: Mit „Versionen“ in der Bibliothek holen Sie ihn zurück.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Neu transkribieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The earlier text is kept: “Versions” in the Library brings it back.</source>
        <translation>Der frühere Text bleibt erhalten: Mit „Versionen“ in der Bibliothek holen Sie ihn zurück.</translation>
    </message>
    <message>
        <source>The live session has been transcribed again.</source>
        <translation>Die Live-Sitzung wurde neu transkribiert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Glossaries</source>
        <translation>Glossare</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>Übersetzungsspeicher</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>Spracherkennungsmodell</translation>
    </message>
    <message>
        <source>Live captions model</source>
        <translation>Modell für Live-Untertitel</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>Übersetzungsmodell</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Turns recordings into text. The Models page describes each one.</source>
        <translation>Wandelt Aufnahmen in Text um. Die Seite „Modelle“ beschreibt jedes Modell.</translation>
    </message>
    <message>
        <source>Choose a quicker one if captions fall behind.</source>
        <translation>Wählen Sie ein schnelleres, wenn die Live-Untertitel hinterherhinken.</translation>
    </message>
    <message>
        <source>For files, typed text and live captions.</source>
        <translation>Für Dateien, eingegebenen Text und Live-Untertitel.</translation>
    </message>
    <message>
        <source>“Fast” takes less time, and makes a few more mistakes.</source>
        <translation>„Schnell“ braucht weniger Zeit und macht etwas mehr Fehler.</translation>
    </message>
    <message>
        <source>{model} (not downloaded)</source>
        <translation>{model} (nicht heruntergeladen)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Save results in</source>
        <translation>Ergebnisse speichern in</translation>
    </message>
    <message>
        <source>Transcript formats</source>
        <translation>Transkriptformate</translation>
    </message>
    <message>
        <source>Documents keep their own format.</source>
        <translation>Dokumente behalten ihr eigenes Format.</translation>
    </message>
    <message>
        <source>The folder of each original</source>
        <translation>Ordner des jeweiligen Originals</translation>
    </message>
    <message>
        <source>A transcript needs at least one format.</source>
        <translation>Ein Transkript braucht mindestens ein Format.</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>Zeichen pro Zeile</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Zeilen pro Untertitel</translation>
    </message>
    <message>
        <source>Longest time on screen, in seconds</source>
        <translation>Längste Anzeigedauer in Sekunden</translation>
    </message>
    <message>
        <source>Shortest time on screen, in seconds</source>
        <translation>Kürzeste Anzeigedauer in Sekunden</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>Nach Sprache</translation>
    </message>
    <message>
        <source>Faster subtitles are marked in Review. “By language” means 20, but 9 in Chinese, 7 in Japanese and 12 in Korean.</source>
        <translation>Schnellere Untertitel werden auf der Seite „Korrektur“ markiert. „Nach Sprache“ bedeutet 20, bei Chinesisch aber 9, bei Japanisch 7 und bei Koreanisch 12.</translation>
    </message>
    <message>
        <source>Take the first guess</source>
        <translation>Erste Vermutung nehmen</translation>
    </message>
    <message>
        <source>Compare several guesses</source>
        <translation>Mehrere Vermutungen vergleichen</translation>
    </message>
    <message>
        <source>Avoid repeating words</source>
        <translation>Wortwiederholungen vermeiden</translation>
    </message>
    <message>
        <source>How speech is worked out</source>
        <translation>Erkennungsverfahren</translation>
    </message>
    <message>
        <source>“Automatic” goes by “Quality”, and suits nearly every recording.</source>
        <translation>„Automatisch“ richtet sich nach „Qualität“ und passt für fast jede Aufnahme.</translation>
    </message>
    <message>
        <source>Do the work on</source>
        <translation>Berechnen mit</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>Genutzte Prozessorkerne</translation>
    </message>
    <message>
        <source>Reading speed, in characters a second</source>
        <translation>Lesetempo in Zeichen pro Sekunde</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>Offline arbeiten</translation>
    </message>
    <message>
        <source>Tolka connects only to download models. This forbids even that.</source>
        <translation>Tolka geht nur online, um Modelle herunterzuladen. Diese Option verbietet auch das.</translation>
    </message>
    <message>
        <source>Never connect</source>
        <translation>Nie verbinden</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Grafikkarte</translation>
    </message>
    <message>
        <source>NVIDIA graphics card, for translation</source>
        <translation>NVIDIA-Grafikkarte, zum Übersetzen</translation>
    </message>
    <message>
        <source>Takes effect when Tolka next starts.</source>
        <translation>Gilt ab dem nächsten Start von Tolka.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The settings were saved by a newer version of Tolka.</source>
        <translation>Die Einstellungen wurden von einer neueren Version von Tolka gespeichert.</translation>
    </message>
    <message>
        <source>The settings could not be read ({reason}).</source>
        <translation>Die Einstellungen konnten nicht gelesen werden ({reason}).</translation>
    </message>
    <message>
        <source>The settings have no version number.</source>
        <translation>Die Einstellungen haben keine Versionsnummer.</translation>
    </message>
    <message>
        <source>The defaults are in use. The old file is kept as {path}.</source>
        <translation>Es gelten die Standardwerte. Die alte Datei wird als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {reason}.</source>
        <translation>Die Einstellungen können nicht gespeichert werden: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to {path}.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie in {path} schreiben dürfen.</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>To the playhead</source>
        <translation>Zur Abspielposition</translation>
    </message>
    <message>
        <source>So that the current subtitle starts at the playhead</source>
        <translation>Sodass der aktuelle Untertitel an der Abspielposition beginnt</translation>
    </message>
    <message>
        <source>Below zero, they come earlier.</source>
        <translation>Bei Werten unter null erscheinen sie früher.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Your words stay on this computer.</source>
        <translation>Ihre Worte bleiben auf diesem Computer.</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>Tolka is already running but does not answer.</source>
        <translation>Tolka läuft bereits, reagiert aber nicht.</translation>
    </message>
    <message>
        <source>Close it, or end its process, and start Tolka again.</source>
        <translation>Schließen Sie es oder beenden Sie seinen Prozess und starten Sie Tolka neu.</translation>
    </message>
</context>
<context>
    <name>SpeakerMenu</name>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Give to {name}</source>
        <translation>{name} zuweisen</translation>
    </message>
    <message>
        <source>Give to a new speaker…</source>
        <translation>Neuem Sprecher zuweisen…</translation>
    </message>
    <message>
        <source>Give to nobody</source>
        <translation>Niemandem zuweisen</translation>
    </message>
    <message>
        <source>Rename {name}…</source>
        <translation>{name} umbenennen…</translation>
    </message>
    <message>
        <source>{name} into</source>
        <translation>{name} mit</translation>
    </message>
    <message>
        <source>Rename {name} in every line</source>
        <translation>{name} in jeder Zeile umbenennen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Find speakers again</source>
        <translation>Sprecher neu erkennen</translation>
    </message>
    <message>
        <source>Find speakers</source>
        <translation>Sprecher erkennen</translation>
    </message>
    <message>
        <source>Who says the selected lines?</source>
        <translation>Wer spricht die ausgewählten Zeilen?</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Loudness of the input</source>
        <translation>Lautstärke des Eingangs</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Hört nicht zu</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Listening. Nobody is speaking</source>
        <translation>Hört zu. Niemand spricht</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Hört zu</translation>
    </message>
    <message>
        <source>No sound. The input is muted, or nothing is playing</source>
        <translation>Kein Ton. Der Eingang ist stummgeschaltet, oder es wird nichts abgespielt</translation>
    </message>
    <message>
        <source>{state}  ·  Captions are {seconds} s behind</source>
        <translation>{state}  ·  Untertitel sind {seconds} s im Rückstand</translation>
    </message>
    <message>
        <source>The input has stopped delivering sound</source>
        <translation>Der Eingang liefert keinen Ton mehr</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Finishing the last words…</source>
        <translation>Die letzten Wörter werden verarbeitet…</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>First point</source>
        <translation>Erster Punkt</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Zweiter Punkt</translation>
    </message>
    <message>
        <source>is at</source>
        <translation>liegt bei</translation>
    </message>
    <message>
        <source>belongs at</source>
        <translation>gehört auf</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>For each point, select a subtitle, click on the waveform where it should start, and choose “Take”. Or type the times.</source>
        <translation>Wählen Sie für jeden Punkt einen Untertitel aus, klicken Sie in der Wellenform dorthin, wo er beginnen soll, und wählen Sie „Übernehmen“. Oder geben Sie die Zeiten ein.</translation>
    </message>
</context>
<context>
    <name>Suggesting</name>
    <message>
        <source>Other wordings</source>
        <translation>Alternativen</translation>
    </message>
</context>
<context>
    <name>SuggestionDelegate</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Memory {percent}%</source>
        <translation>Speicher {percent} %</translation>
    </message>
    <message>
        <source>Was: {words}.</source>
        <translation>Vorher: {words}.</translation>
    </message>
    <message>
        <source>Now: {words}.</source>
        <translation>Jetzt: {words}.</translation>
    </message>
</context>
<context>
    <name>SuggestionPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Vorschlag verwenden</translation>
    </message>
    <message>
        <source>Close suggestions</source>
        <translation>Vorschläge schließen</translation>
    </message>
    <message>
        <source>Looking for other wordings…</source>
        <translation>Alternativen werden gesucht…</translation>
    </message>
    <message>
        <source>Similar in the translation memory</source>
        <translation>Ähnliches im Übersetzungsspeicher</translation>
    </message>
    <message>
        <source>Click a wording, or begin the sentence another way.</source>
        <translation>Klicken Sie auf eine Alternative oder beginnen Sie den Satz anders.</translation>
    </message>
    <message>
        <source>The model has no other wording.</source>
        <translation>Das Modell hat keine Alternative.</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Something went wrong inside Tolka ({error}).</source>
        <translation>In Tolka ist etwas schiefgegangen ({error}).</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, report it with the log from the Help menu.</source>
        <translation>Versuchen Sie es erneut. Wenn der Fehler wiederkehrt, melden Sie ihn mit dem Protokoll aus dem Menü „Hilfe“.</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>Swap languages</source>
        <translation>Sprachen tauschen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Sprache erkennen</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Übersetzen nach</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Type or paste text, or paste a picture</source>
        <translation>Text eingeben oder einfügen, oder ein Bild einfügen</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Characters: {count}</source>
        <translation>Zeichen: {count}</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (erkannt)</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>Wird übersetzt…</translation>
    </message>
    <message>
        <source>The translation model cannot translate the other way.</source>
        <translation>Das Übersetzungsmodell kann nicht in die Gegenrichtung übersetzen.</translation>
    </message>
    <message>
        <source>Waiting for the translation model</source>
        <translation>Warten auf das Übersetzungsmodell</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>TimingDialog</name>
    <message>
        <source>All subtitles</source>
        <translation>Alle Untertitel</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>Die ausgewählten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>TimingMenu</name>
    <message>
        <source>Timing</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Hier enden</translation>
    </message>
    <message>
        <source>Fit to the sound</source>
        <translation>An den Ton anpassen</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>Ein Bild zurück</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>Ein Bild weiter</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Verschieben…</translation>
    </message>
    <message>
        <source>Stretch between two points…</source>
        <translation>Zwischen zwei Punkten dehnen…</translation>
    </message>
    <message>
        <source>Convert the frame rate…</source>
        <translation>Bildrate umrechnen…</translation>
    </message>
    <message>
        <source>Give fast subtitles the free time</source>
        <translation>Schnelle Untertitel in Pausen verlängern</translation>
    </message>
    <message>
        <source>Break the lines automatically</source>
        <translation>Zeilen automatisch umbrechen</translation>
    </message>
    <message>
        <source>No subtitle that is too fast has free time beside it.</source>
        <translation>Keiner der zu schnellen Untertitel grenzt an eine Pause.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Stretch between two points</source>
        <translation>Zwischen zwei Punkten dehnen</translation>
    </message>
    <message>
        <source>Convert the frame rate</source>
        <translation>Bildrate umrechnen</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Choose the video…</source>
        <translation>Video wählen…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>No video has this name</source>
        <translation>Kein Video mit diesem Namen</translation>
    </message>
    <message>
        <source>{name} lacks your latest changes. Export it again.</source>
        <translation>In {name} fehlen Ihre letzten Änderungen. Exportieren Sie das Video erneut.</translation>
    </message>
    <message>
        <source>Choose the video</source>
        <translation>Video wählen</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
</context>
<context>
    <name>WordDialog</name>
    <message>
        <source>Export to Word</source>
        <translation>Nach Word exportieren</translation>
    </message>
    <message>
        <source>Prose by speaker</source>
        <translation>Fließtext nach Sprechern</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Taken from the file. Check it.</source>
        <translation>Aus der Datei übernommen. Bitte prüfen.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>A table has a time every few lines.</source>
        <translation>Eine Tabelle hat alle paar Zeilen eine Zeitangabe.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Check that its extension is right, or choose “Text encoding” under “More options”.</source>
        <translation>Prüfen Sie die Dateiendung oder wählen Sie „Textkodierung“ unter „Mehr Optionen“.</translation>
    </message>
    <message>
        <source>The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose “Text encoding” under “More options”.</source>
        <translation>Der Text ist nicht in UTF-8 und wurde als {encoding} gelesen. Wenn Buchstaben falsch aussehen, wählen Sie „Textkodierung“ unter „Mehr Optionen“.</translation>
    </message>
    <message>
        <source>Choose “Text encoding” under “More options”.</source>
        <translation>Wählen Sie „Textkodierung“ unter „Mehr Optionen“.</translation>
    </message>
    <message>
        <source>Use “Replace existing files”, or choose another output folder.</source>
        <translation>Verwenden Sie „Vorhandene Dateien ersetzen“ oder wählen Sie einen anderen Zielordner.</translation>
    </message>
    <message>
        <source>Choose one with “Translate into”, or ask for “Summary”.</source>
        <translation>Wählen Sie eine unter „Übersetzen nach“ oder schalten Sie „Zusammenfassung“ ein.</translation>
    </message>
    <message>
        <source>{name} has several audio tracks ({tracks}), and track {track} was transcribed. Choose another with “Audio track” under “More options”.</source>
        <translation>{name} hat mehrere Tonspuren ({tracks}); transkribiert wurde Spur {track}. Eine andere wählen Sie mit „Tonspur“ unter „Mehr Optionen“.</translation>
    </message>
    <message>
        <source>The Models page shows the other models.</source>
        <translation>Die Seite „Modelle“ zeigt die anderen Modelle.</translation>
    </message>
    <message>
        <source>Choose a translation model in Settings.</source>
        <translation>Wählen Sie in den Einstellungen ein Übersetzungsmodell.</translation>
    </message>
    <message>
        <source>Check it on the Models page, and install it again if it is damaged.</source>
        <translation>Prüfen Sie es auf der Seite „Modelle“ und installieren Sie es neu, wenn es beschädigt ist.</translation>
    </message>
    <message>
        <source>{remedy} If the language was misjudged, name it with “From”.</source>
        <translation>{remedy} Wurde die Sprache falsch erkannt, geben Sie sie unter „Von“ an.</translation>
    </message>
    <message>
        <source>This was done before with other options ({options}), and its text is used as it is. “Start over” on the Files page does it again.</source>
        <translation>Diese Datei wurde bereits mit anderen Optionen verarbeitet ({options}), und ihr Text wird unverändert verwendet. „Neu beginnen“ auf der Seite „Dateien“ verarbeitet sie erneut.</translation>
    </message>
    <message>
        <source>Or choose “Word file” under “More options”.</source>
        <translation>Oder wählen Sie „Word-Datei“ unter „Mehr Optionen“.</translation>
    </message>
    <message>
        <source>Switch on “Speakers”.</source>
        <translation>Schalten Sie „Sprecher“ ein.</translation>
    </message>
    <message>
        <source>Choose more formats in Settings.</source>
        <translation>Wählen Sie in den Einstellungen weitere Formate.</translation>
    </message>
    <message>
        <source>Choose another with “Name”.</source>
        <translation>Wählen Sie unter „Name“ einen anderen.</translation>
    </message>
    <message>
        <source>The Models page shows which are.</source>
        <translation>Die Seite „Modelle“ zeigt, welche installiert sind.</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>Entfernen Sie es zuerst oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and import it again.</source>
        <translation>Entfernen Sie es auf der Seite „Modelle“ und importieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Remove it on the Models page and install it again.</source>
        <translation>Entfernen Sie es auf der Seite „Modelle“ und installieren Sie es neu.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>For more languages and better translations, install the translator “Most languages” on the Models page.</source>
        <translation>Für mehr Sprachen und bessere Übersetzungen installieren Sie auf der Seite „Modelle“ das Übersetzungsmodell „Die meisten Sprachen“.</translation>
    </message>
    <message>
        <source>In Settings, switch off “Work offline” or choose an installed model. Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>Schalten Sie in den Einstellungen „Offline arbeiten“ aus oder wählen Sie dort ein installiertes Modell. Oder übernehmen Sie das Modell von einem anderen Computer, mit „Importieren“ auf der Seite „Modelle“.</translation>
    </message>
    <message>
        <source>Choose the speech model “Most languages” in Settings, or a translation into English in place of “Straight into English”.</source>
        <translation>Wählen Sie in den Einstellungen das Spracherkennungsmodell „Die meisten Sprachen“, oder wählen Sie statt „Direkt ins Englische“ eine Übersetzung ins Englische.</translation>
    </message>
    <message>
        <source>In Settings, set “How speech is worked out” to “Automatic”, or choose the speech model “Most languages”.</source>
        <translation>Setzen Sie in den Einstellungen „Erkennungsverfahren“ auf „Automatisch“ oder wählen Sie das Spracherkennungsmodell „Die meisten Sprachen“.</translation>
    </message>
    <message>
        <source>{known} For others, choose the speech model “Most languages” in Settings.</source>
        <translation>{known} Für andere Sprachen wählen Sie in den Einstellungen das Spracherkennungsmodell „Die meisten Sprachen“.</translation>
    </message>
    <message>
        <source>Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>Oder übernehmen Sie das Modell von einem anderen Computer, mit „Importieren“ auf der Seite „Modelle“.</translation>
    </message>
    <message>
        <source>This speech model has only one way of working out speech.</source>
        <translation>Dieses Spracherkennungsmodell hat nur ein Erkennungsverfahren.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because {host} refused the download of the usual one.</source>
        <translation>Nur das Modell zum Übersetzen aus dem Englischen ist verfügbar, weil {host} den Download des üblichen abgelehnt hat.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one is not installed and Tolka is offline.</source>
        <translation>Nur das Modell zum Übersetzen aus dem Englischen ist verfügbar, weil das übliche nicht installiert und Tolka offline ist.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one could not be downloaded.</source>
        <translation>Nur das Modell zum Übersetzen aus dem Englischen ist verfügbar, weil das übliche nicht heruntergeladen werden konnte.</translation>
    </message>
    <message>
        <source>Downloading the model {name} ({size}, {licence} licence).</source>
        <translation>Das Modell {name} wird heruntergeladen ({size}, Lizenz: {licence}).</translation>
    </message>
    <message>
        <source>Leave “Name” and “Based on” as they were.</source>
        <translation>Lassen Sie „Name“ und „Basiert auf“ unverändert.</translation>
    </message>
    <message>
        <source>A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between them.</source>
        <translation>Ein Name besteht aus bis zu 64 Kleinbuchstaben und Ziffern, mit Punkten, Bindestrichen oder _ dazwischen.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose the model that it was trained from.</source>
        <translation>Wählen Sie unter „Basiert auf“ das Modell, aus dem es weitertrainiert wurde.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose “Detect”.</source>
        <translation>Wählen Sie unter „Basiert auf“ die Option „Erkennen“.</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model {name} on the Models page and install it again.</source>
        <translation>Aktualisieren Sie Tolka oder entfernen Sie das Modell {name} auf der Seite „Modelle“ und installieren Sie es neu.</translation>
    </message>
    <message>
        <source>Copy it again, or make a new one with “Save for another computer”.</source>
        <translation>Kopieren Sie die Datei erneut oder erstellen Sie mit „Für anderen Computer speichern“ eine neue.</translation>
    </message>
    <message>
        <source>Install the model {name} on the Models page.</source>
        <translation>Installieren Sie das Modell {name} auf der Seite „Modelle“.</translation>
    </message>
    <message>
        <source>A model could not be downloaded. Try again, or bring it over from another computer, with “Import” on the Models page.</source>
        <translation>Ein Modell konnte nicht heruntergeladen werden. Versuchen Sie es erneut oder übernehmen Sie es von einem anderen Computer, mit „Importieren“ auf der Seite „Modelle“.</translation>
    </message>
    <message>
        <source>Only the translator from English is available.</source>
        <translation>Nur das Modell zum Übersetzen aus dem Englischen ist verfügbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>%n Sprecher</numerusform>
            <numerusform>%n Sprecher</numerusform>
        </translation>
    </message>
    <message>
        <source>You have checked this translation</source>
        <translation>Sie haben diese Übersetzung geprüft</translation>
    </message>
    <message>
        <source>From the translation memory</source>
        <translation>Aus dem Übersetzungsspeicher</translation>
    </message>
    <message>
        <source>Partly from the translation memory</source>
        <translation>Teilweise aus dem Übersetzungsspeicher</translation>
    </message>
    <message>
        <source>Speech that could not be made out</source>
        <translation>Gesprochenes, das nicht zu verstehen war</translation>
    </message>
    <message>
        <source>Seems to be spoken in another language</source>
        <translation>Anscheinend in einer anderen Sprache gesprochen</translation>
    </message>
    <message>
        <source>Hard to hear</source>
        <translation>Schwer zu verstehen</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>Wiederholt sich</translation>
    </message>
    <message>
        <source>The numbers differ</source>
        <translation>Die Zahlen weichen ab</translation>
    </message>
    <message>
        <source>May lack a part, or is much too long</source>
        <translation>Vielleicht unvollständig oder viel zu lang</translation>
    </message>
    <message>
        <source>Still in the original language</source>
        <translation>Noch in der Originalsprache</translation>
    </message>
    <message>
        <source>Seems to be in another language</source>
        <translation>Anscheinend in einer anderen Sprache</translation>
    </message>
    <message>
        <source>The original has changed since it was translated</source>
        <translation>Das Original wurde seit der Übersetzung geändert</translation>
    </message>
    <message>
        <source>Put together from parts</source>
        <translation>Aus Teilen zusammengesetzt</translation>
    </message>
    <message>
        <source>The model cannot read or write one of its words</source>
        <translation>Das Modell kann eines der Wörter nicht lesen oder schreiben</translation>
    </message>
    <message>
        <source>The glossary&apos;s wording may be missing</source>
        <translation>Die Vorgabe aus dem Glossar fehlt vielleicht</translation>
    </message>
    <message>
        <source>Taken from a similar sentence: check the differences</source>
        <translation>Von einem ähnlichen Satz übernommen: Prüfen Sie die Unterschiede</translation>
    </message>
    <message>
        <source>A number may have been misread</source>
        <translation>Eine Zahl wurde vielleicht falsch gelesen</translation>
    </message>
    <message>
        <source>A word may have been misread</source>
        <translation>Ein Wort wurde vielleicht falsch gelesen</translation>
    </message>
    <message>
        <source>Does not fit on the page</source>
        <translation>Passt nicht auf die Seite</translation>
    </message>
    <message>
        <source>No font has some of its letters</source>
        <translation>Einige Buchstaben fehlen in allen Schriftarten</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>Zu schnell zum Lesen</translation>
    </message>
    <message>
        <source>On screen too briefly</source>
        <translation>Zu kurz eingeblendet</translation>
    </message>
    <message>
        <source>On screen too long</source>
        <translation>Zu lange eingeblendet</translation>
    </message>
    <message>
        <source>A line is too wide</source>
        <translation>Eine Zeile ist zu breit</translation>
    </message>
    <message>
        <source>Too many lines</source>
        <translation>Zu viele Zeilen</translation>
    </message>
    <message>
        <source>Overlaps its neighbour</source>
        <translation>Überlappt den benachbarten Untertitel</translation>
    </message>
</context>
<context>
    <name>_PagePicture</name>
    <message>
        <source>The page</source>
        <translation>Die Seite</translation>
    </message>
    <message>
        <source>Click for the whole page, and again for the paragraph</source>
        <translation>Ein Klick zeigt die ganze Seite, ein weiterer den Absatz</translation>
    </message>
</context>
<context>
    <name>_RowPainter</name>
    <message>
        <source>And {count} more.</source>
        <translation>Und {count} mehr.</translation>
    </message>
    <message>
        <source>Translation: {languages}</source>
        <translation>Übersetzung: {languages}</translation>
    </message>
</context>
</TS>
