<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>Listening to the line again…</source>
        <translation>Escuchando la línea de nuevo…</translation>
    </message>
    <message>
        <source>Translating the line again…</source>
        <translation>Traduciendo la línea de nuevo…</translation>
    </message>
    <message>
        <source>Speakers cannot be found, as the sound of this session was not kept.</source>
        <translation>No se pueden detectar los hablantes porque no se guardó el sonido de esta sesión.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Se ha exportado.</translation>
    </message>
    <message>
        <source>“{term}” is in the glossary “{name}”.</source>
        <translation>«{term}» está en el glosario «{name}».</translation>
    </message>
    <message>
        <source>The subtitles fit the sound as they are.</source>
        <translation>Los subtítulos ya están sincronizados con el sonido.</translation>
    </message>
    <message>
        <source>The first moved by {first:+.2f} s, and the last by {last:+.2f} s.</source>
        <translation>El primero se movió {first:+.2f} s y el último, {last:+.2f} s.</translation>
    </message>
    <message>
        <source>Fitted to the sound.</source>
        <translation>Sincronizados con el sonido.</translation>
    </message>
    <message>
        <source>You changed the text meanwhile, so it stays as it is.</source>
        <translation>Usted cambió el texto mientras tanto, así que se queda como está.</translation>
    </message>
    <message>
        <source>No speech was made out, so the line stays as it is.</source>
        <translation>No se reconoció ninguna palabra, así que la línea se queda como está.</translation>
    </message>
    <message>
        <source>The speech model heard the same words again.</source>
        <translation>El modelo de voz volvió a oír las mismas palabras.</translation>
    </message>
    <message>
        <source>The translation came out the same again.</source>
        <translation>La traducción volvió a salir igual.</translation>
    </message>
    <message>
        <source>The machine-written summary is ready.</source>
        <translation>El resumen automático está listo.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar idioma</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traducir a</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Sin traducción</translation>
    </message>
    <message>
        <source>Add another language</source>
        <translation>Añadir otro idioma</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
    <message>
        <source>Tell who says what, as in an interview</source>
        <translation>Distinguir quién dice qué, como en una entrevista</translation>
    </message>
    <message>
        <source>Number of speakers</source>
        <translation>Número de hablantes</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarlo</translation>
    </message>
    <message>
        <source>For {language}, there is a faster speech model with fewer mistakes.</source>
        <translation>Para el {language} hay un modelo de voz más rápido y con menos errores.</translation>
    </message>
    <message>
        <source>More options ({count})</source>
        <translation>Más opciones ({count})</translation>
    </message>
</context>
<context>
    <name>CommandBar</name>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Open result</source>
        <translation>Abrir resultado</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Reemplazar archivos existentes</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Empezar de cero…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Locate file…</source>
        <translation>Localizar archivo…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>live captions</source>
        <translation>subtítulos en vivo</translation>
    </message>
    <message>
        <source>In use: {date}</source>
        <translation>En uso: {date}</translation>
    </message>
    <message>
        <source>Restore {date}</source>
        <translation>Restaurar {date}</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corregida</translation>
    </message>
    <message>
        <source>not corrected</source>
        <translation>sin corregir</translation>
    </message>
    <message>
        <source>That version is in use again.</source>
        <translation>Esa versión vuelve a estar en uso.</translation>
    </message>
    <message>
        <source>That version is in use again, and its files are written.</source>
        <translation>Esa versión vuelve a estar en uso y sus archivos se han guardado.</translation>
    </message>
    <message>
        <source>{name} has its file again.</source>
        <translation>{name} vuelve a tener su archivo.</translation>
    </message>
    <message>
        <source>Delete the selected entries ({count})?</source>
        <translation>¿Eliminar las entradas seleccionadas ({count})?</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>¿Eliminar {name}?</translation>
    </message>
    <message>
        <source>Delete this live session?</source>
        <translation>¿Eliminar esta sesión en vivo?</translation>
    </message>
    <message>
        <source>Your originals and the files that Tolka wrote stay.</source>
        <translation>Se conservan sus propios archivos y los creados a partir del texto.</translation>
    </message>
    <message>
        <source>The text goes with its corrections and earlier versions, for good.</source>
        <translation>El texto se elimina para siempre, con sus correcciones y versiones anteriores.</translation>
    </message>
    <message>
        <source>The text, and any sound kept with a live session, go for good.</source>
        <translation>El texto y el sonido que se haya guardado con una sesión en vivo se eliminan para siempre.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then delete.</source>
        <translation>Espere a que termine o cancele el trabajo antes de eliminar.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka sigue trabajando.</translation>
    </message>
</context>
<context>
    <name>DevicePicker</name>
    <message>
        <source>Sound input</source>
        <translation>Entrada de sonido</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Entrada predeterminada</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name} (sin conectar)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Tolka is still working. Stop and quit?</source>
        <translation>Tolka sigue trabajando. ¿Detener y salir?</translation>
    </message>
    <message>
        <source>Unfinished files continue when you open Tolka again.</source>
        <translation>Los archivos sin terminar continuarán cuando vuelva a abrir Tolka.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Detener y salir</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Seguir trabajando</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>El registro está vacío.</translation>
    </message>
    <message>
        <source>The log is in this file:</source>
        <translation>El registro está en este archivo:</translation>
    </message>
    <message>
        <source>Transcribes and translates on your own computer. The network is used only to download models.

Free software, built with Qt, FFmpeg, LiteRT and CTranslate2.</source>
        <translation>Transcribe y traduce en su propio equipo. La red solo se usa para descargar modelos.

Software libre, creado con Qt, FFmpeg, LiteRT y CTranslate2.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
</context>
<context>
    <name>DoubtStepper</name>
    <message>
        <source>Tolka marks where it was unsure. It misses some errors.</source>
        <translation>Tolka marca dónde tuvo dudas. Algunos errores se le escapan.</translation>
    </message>
    <message>
        <source>Previous doubt</source>
        <translation>Duda anterior</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Duda siguiente</translation>
    </message>
    <message>
        <source>{count} to check</source>
        <translation>{count} por comprobar</translation>
    </message>
    <message>
        <source>No marks. Errors may remain</source>
        <translation>Sin marcas. Puede haber errores</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>{name}  ·  {size}  ·  {licence} licence</source>
        <translation>{name}  ·  {size}  ·  licencia {licence}</translation>
    </message>
    <message>
        <source>After that, Tolka carries on and works without the internet.</source>
        <translation>Después, Tolka continúa y funciona sin internet.</translation>
    </message>
    <message>
        <source>This needs a one-time download of {size}</source>
        <translation>Hace falta descargar {size} una sola vez</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is in the translation memory.</source>
        <translation>Está en la memoria de traducción.</translation>
    </message>
</context>
<context>
    <name>DropWindow</name>
    <message>
        <source>Recordings, videos, documents and whole folders</source>
        <translation>Grabaciones, videos, documentos y carpetas enteras</translation>
    </message>
    <message>
        <source>Drop to add</source>
        <translation>Suelte para añadir</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Looks right</source>
        <translation>Está bien</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Retranscribir</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>Retraducir</translation>
    </message>
    <message>
        <source>Show as subtitles</source>
        <translation>Ver como subtítulos</translation>
    </message>
    <message>
        <source>Update the translations of changed lines</source>
        <translation>Actualizar las traducciones de las líneas modificadas</translation>
    </message>
    <message>
        <source>Update translations ({count})</source>
        <translation>Actualizar traducciones ({count})</translation>
    </message>
    <message>
        <source>There are no lines in this result.</source>
        <translation>Este resultado no tiene líneas.</translation>
    </message>
    <message>
        <source>Double-click to correct. Shift+Enter breaks the line.</source>
        <translation>Doble clic para corregir. Mayús+Intro inserta un salto de línea.</translation>
    </message>
    <message>
        <source>Double-click a line to correct it.</source>
        <translation>Haga doble clic en una línea para corregirla.</translation>
    </message>
    <message>
        <source>Click a line to hear it. Double-click to correct it.</source>
        <translation>Clic en una línea para oírla. Doble clic para corregirla.</translation>
    </message>
    <message>
        <source>Double-click a sentence to correct it.</source>
        <translation>Haga doble clic en una frase para corregirla.</translation>
    </message>
    <message>
        <source>Double-click a translation to correct it.</source>
        <translation>Haga doble clic en una traducción para corregirla.</translation>
    </message>
    <message>
        <source>Replaced once.</source>
        <translation>Se hizo un reemplazo.</translation>
    </message>
    <message>
        <source>Replacements made: {count}.</source>
        <translation>Reemplazos hechos: {count}.</translation>
    </message>
    <message>
        <source>In the glossary, “{term}” is expected in new recordings and never translated.</source>
        <translation>Si está en el glosario, «{term}» se tiene en cuenta en las nuevas grabaciones y nunca se traduce.</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>Añadir al glosario</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Check that it plays in a media player, or export it again as WAV or MP3.</source>
        <translation>Compruebe que funciona en un reproductor multimedia o vuelva a exportarlo como WAV o MP3.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} está vacío.</translation>
    </message>
    <message>
        <source>Copy or record it again.</source>
        <translation>Vuelva a copiarlo o a grabarlo.</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translation>No se puede abrir {name}: {reason}.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Compruebe la ruta y sus permisos.</translation>
    </message>
    <message>
        <source>{name} is a playlist, and a recording must be one file.</source>
        <translation>{name} es una lista de reproducción, y una grabación debe ser un solo archivo.</translation>
    </message>
    <message>
        <source>Choose the files that it lists.</source>
        <translation>Elija los archivos que figuran en la lista.</translation>
    </message>
    <message>
        <source>{name} is not audio or video, or is too damaged to open.</source>
        <translation>{name} no es audio ni video, o está demasiado dañado para abrirlo.</translation>
    </message>
    <message>
        <source>{name} holds no readable sound.</source>
        <translation>{name} no contiene sonido que se pueda leer.</translation>
    </message>
    <message>
        <source>{name} has no audio track.</source>
        <translation>{name} no tiene pista de audio.</translation>
    </message>
    <message>
        <source>Choose a file with sound.</source>
        <translation>Elija un archivo con sonido.</translation>
    </message>
    <message>
        <source>There is no audio track {track}.</source>
        <translation>No existe la pista de audio {track}.</translation>
    </message>
    <message>
        <source>Tracks count from 1.</source>
        <translation>Las pistas se numeran desde 1.</translation>
    </message>
    <message>
        <source>{name} has no audio track {track}.</source>
        <translation>{name} no tiene la pista de audio {track}.</translation>
    </message>
    <message>
        <source>Its tracks are {tracks}.</source>
        <translation>Sus pistas son: {tracks}.</translation>
    </message>
    <message>
        <source>{name} uses an audio codec that is unknown.</source>
        <translation>{name} usa un códec de audio desconocido.</translation>
    </message>
    <message>
        <source>The readable part ends at {end}.</source>
        <translation>La parte legible termina en {end}.</translation>
    </message>
    <message>
        <source>{name} is unfinished: its header and its size disagree. {read}</source>
        <translation>{name} está incompleto: su cabecera y su tamaño no coinciden. {read}</translation>
    </message>
    <message>
        <source>{name} should last {promised} but is damaged. {read}</source>
        <translation>{name} debería durar {promised}, pero está dañado. {read}</translation>
    </message>
    <message>
        <source>{name} is damaged at {damage}. {read}</source>
        <translation>{name} está dañado en {damage}. {read}</translation>
    </message>
    <message>
        <source>{name} is unfinished: its end is missing. {read}</source>
        <translation>{name} está incompleto: le falta el final. {read}</translation>
    </message>
    <message>
        <source>Allow Tolka or your terminal in System Settings &gt; Privacy &amp; Security &gt; Microphone.</source>
        <translation>Dé permiso a Tolka o a su terminal en Ajustes del Sistema (o Configuración del Sistema) &gt; Privacidad y seguridad &gt; Micrófono.</translation>
    </message>
    <message>
        <source>Allow desktop apps in Settings &gt; Privacy &amp; security &gt; Microphone.</source>
        <translation>Dé permiso a las aplicaciones de escritorio en Configuración &gt; Privacidad y seguridad &gt; Micrófono.</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>Elija entre: {names}.</translation>
    </message>
    <message>
        <source>Permission to use the microphone was refused.</source>
        <translation>Se denegó el permiso para usar el micrófono.</translation>
    </message>
    <message>
        <source>No microphone or other sound input was found.</source>
        <translation>No se encontró ningún micrófono ni otra entrada de sonido.</translation>
    </message>
    <message>
        <source>Connect one, and check that it is enabled in the system&apos;s sound settings.</source>
        <translation>Conecte uno y compruebe que está activado en los ajustes de sonido del sistema.</translation>
    </message>
    <message>
        <source>{name} has {channels} channels, and the limit is {most}.</source>
        <translation>{name} tiene {channels} canales, y el límite es {most}.</translation>
    </message>
    <message>
        <source>Export the channels that hold the speech as a new file.</source>
        <translation>Exporte a un archivo nuevo los canales que contienen la voz.</translation>
    </message>
    <message>
        <source>{name} states a sample rate of {rate} Hz, and the limits are {lowest} and {highest} Hz.</source>
        <translation>{name} indica una frecuencia de muestreo de {rate} Hz, y los límites son {lowest} y {highest} Hz.</translation>
    </message>
    <message>
        <source>Its header may be damaged. Export it again as WAV or MP3.</source>
        <translation>Puede que su cabecera esté dañada. Vuelva a exportarlo como WAV o MP3.</translation>
    </message>
    <message>
        <source>The timestamps of {name} skip {hours} hours, and the limit is {most}.</source>
        <translation>Las marcas de tiempo de {name} saltan {hours} h, y el límite es {most}.</translation>
    </message>
    <message>
        <source>Export its sound as WAV, which has no timestamps.</source>
        <translation>Exporte su sonido como WAV, que no tiene marcas de tiempo.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped.</source>
        <translation>La entrada «{name}» se ha detenido.</translation>
    </message>
    <message>
        <source>Check its connection, and start again.</source>
        <translation>Compruebe su conexión y vuelva a empezar.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; cannot be opened ({error}).</source>
        <translation>No se puede abrir la entrada «{name}» ({error}).</translation>
    </message>
    <message>
        <source>Close other programs that are using it, or choose another input.</source>
        <translation>Cierre los demás programas que la estén usando o elija otra entrada.</translation>
    </message>
    <message>
        <source>Sound cannot be played: there is no working output device.</source>
        <translation>No se puede reproducir el sonido: no hay ningún dispositivo de salida que funcione.</translation>
    </message>
    <message>
        <source>Connect speakers or headphones, and check the system&apos;s sound settings.</source>
        <translation>Conecte altavoces o auriculares y compruebe los ajustes de sonido del sistema.</translation>
    </message>
    <message>
        <source>The PortAudio library, which Tolka needs for sound, is missing.</source>
        <translation>Falta la biblioteca PortAudio, que Tolka necesita para el sonido.</translation>
    </message>
    <message>
        <source>The sound system could not be started: {error}.</source>
        <translation>No se pudo iniciar el sistema de sonido: {error}.</translation>
    </message>
    <message>
        <source>Check that other programs can play and record sound.</source>
        <translation>Compruebe que otros programas pueden reproducir y grabar sonido.</translation>
    </message>
    <message>
        <source>The GPU cannot be used ({error}). Using the CPU instead.</source>
        <translation>No se puede usar la tarjeta gráfica ({error}). Se usa el procesador en su lugar.</translation>
    </message>
    <message>
        <source>This is not a readable {kind} file: {detail}.</source>
        <translation>Este no es un archivo {kind} legible: {detail}.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it again from the program that made it.</source>
        <translation>Compruebe que su extensión es correcta o vuelva a guardarlo desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>El archivo está protegido con contraseña.</translation>
    </message>
    <message>
        <source>Open it and save a copy without the password.</source>
        <translation>Ábralo y guarde una copia sin contraseña.</translation>
    </message>
    <message>
        <source>The file is in an old binary Office format, whatever its extension says.</source>
        <translation>El archivo tiene un antiguo formato binario de Office, diga lo que diga su extensión.</translation>
    </message>
    <message>
        <source>Open it in your office program and save it as {kind}.</source>
        <translation>Ábralo en su programa de oficina y guárdelo como {kind}.</translation>
    </message>
    <message>
        <source>it is cut short or of another type</source>
        <translation>está incompleto o es de otro tipo</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>Allow the microphone in your system&apos;s settings, or join the “audio” user group.</source>
        <translation>Permita el micrófono en los ajustes del sistema o únase al grupo de usuarios «audio».</translation>
    </message>
    <message>
        <source>More than one input matches &apos;{wanted}&apos;.</source>
        <translation>Más de una entrada coincide con «{wanted}».</translation>
    </message>
    <message>
        <source>There is no input called &apos;{wanted}&apos;.</source>
        <translation>No hay ninguna entrada llamada «{wanted}».</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Sonido del equipo</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Entrada predeterminada</translation>
    </message>
    <message>
        <source>Computer sound: {source}</source>
        <translation>Sonido del equipo: {source}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>falta {name}</translation>
    </message>
    <message>
        <source>Unpacked, the part {name}</source>
        <translation>Descomprimida, la parte {name}</translation>
    </message>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>El archivo tiene {count} parte y supera el límite de {max_archive_members}.</numerusform>
            <numerusform>El archivo tiene {count} partes y supera el límite de {max_archive_members}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpacked, the file</source>
        <translation>Descomprimido, el archivo</translation>
    </message>
    <message>
        <source>it uses a compression that the format does not allow</source>
        <translation>usa una compresión que el formato no permite</translation>
    </message>
    <message>
        <source>{name} is damaged</source>
        <translation>{name} está dañado</translation>
    </message>
    <message>
        <source>it holds a document of another type</source>
        <translation>contiene un documento de otro tipo</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of {max_pdf_pages} pages.</source>
        <translation>El PDF supera el límite de {max_pdf_pages} páginas.</translation>
    </message>
    <message>
        <source>Save the document again from the program that made it.</source>
        <translation>Vuelva a guardar el documento desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>The part {name} is damaged at line {lineno}.</source>
        <translation>La parte {name} está dañada en la línea {lineno}.</translation>
    </message>
    <message>
        <source>The part {name} declares XML entities, which are not loaded.</source>
        <translation>La parte {name} declara entidades XML, que no se cargan.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a known text encoding.</source>
        <translation>«{name}» no es una codificación de texto conocida.</translation>
    </message>
    <message>
        <source>Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.</source>
        <translation>Indique en --encoding un nombre como utf-8, cp1252, cp1251 o shift_jis.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>The file is not valid {encoding} text.</source>
        <translation>El archivo no es texto {encoding} válido.</translation>
    </message>
    <message>
        <source>The file does not hold text in any encoding that could be recognised.</source>
        <translation>El archivo no contiene texto en ninguna codificación reconocible.</translation>
    </message>
    <message>
        <source>This is the lock file of a document that is open in an office program.</source>
        <translation>Este es el archivo de bloqueo de un documento abierto en un programa de oficina.</translation>
    </message>
    <message>
        <source>Choose the document itself.</source>
        <translation>Elija el documento en sí.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>El archivo</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>No se puede leer el archivo: {reason}.</translation>
    </message>
    <message>
        <source>Check that it exists and that you may open it.</source>
        <translation>Compruebe que existe y que tiene permiso para abrirlo.</translation>
    </message>
    <message>
        <source>A {suffix} file is a playlist, and a recording must be one file.</source>
        <translation>Un archivo {suffix} es una lista de reproducción, y una grabación debe ser un solo archivo.</translation>
    </message>
    <message>
        <source>{suffix} is an old Office format, which Tolka does not read.</source>
        <translation>{suffix} es un formato antiguo de Office que Tolka no lee.</translation>
    </message>
    <message>
        <source>Open the file in your office program and save it as {newer}.</source>
        <translation>Abra el archivo en su programa de oficina y guárdelo como {newer}.</translation>
    </message>
    <message>
        <source>Tolka does not read {suffix} files.</source>
        <translation>Tolka no lee archivos {suffix}.</translation>
    </message>
    <message>
        <source>Tolka does not read files without an extension.</source>
        <translation>Tolka no lee archivos sin extensión.</translation>
    </message>
    <message>
        <source>Save it in one of these formats: {formats}.</source>
        <translation>Guárdelo en uno de estos formatos: {formats}.</translation>
    </message>
    <message>
        <source>Split it into smaller documents.</source>
        <translation>Divídalo en documentos más pequeños.</translation>
    </message>
    <message>
        <source>{subject} is {megabytes} MB, over the limit of {limit} MB.</source>
        <translation>{subject} ocupa {megabytes} MB y supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>The document&apos;s markup is nested more than {limit} levels deep.</source>
        <translation>La estructura del documento tiene más de {limit} niveles de anidación.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it, or simplify it.</source>
        <translation>Vuelva a guardarlo desde el programa que lo creó o simplifíquelo.</translation>
    </message>
    <message>
        <source>it names no book</source>
        <translation>no indica ningún libro</translation>
    </message>
    <message>
        <source>The book is protected by DRM, so its text cannot be read.</source>
        <translation>El libro está protegido con DRM, así que no se puede leer su texto.</translation>
    </message>
    <message>
        <source>Use a copy that was published without DRM.</source>
        <translation>Use una copia publicada sin DRM.</translation>
    </message>
    <message>
        <source>A drop cap that is a picture becomes a letter where the translation begins with another.</source>
        <translation>Una letra capitular que es una imagen pasa a ser texto si la traducción empieza por otra letra.</translation>
    </message>
    <message>
        <source>Part of the document is an imported file that stays untranslated until Word saves it.</source>
        <translation>Parte del documento es un archivo importado que queda sin traducir hasta que Word lo guarde.</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>tabla de contenido</translation>
    </message>
    <message>
        <source>page references</source>
        <translation>referencias a páginas</translation>
    </message>
    <message>
        <source>These fields may need updating in Word (right-click, Update Field): {fields}.</source>
        <translation>Puede que haya que actualizar estos campos en Word (clic derecho, Actualizar campos): {fields}.</translation>
    </message>
    <message>
        <source>Text that formulas, lists or filters depend on was left as it is: {places}.</source>
        <translation>El texto del que dependen fórmulas, listas o filtros se dejó como está: {places}.</translation>
    </message>
    <message>
        <source>{named} and more</source>
        <translation>{named} y más</translation>
    </message>
    <message>
        <source>The PDF has no text layer: it is probably a scan.</source>
        <translation>El PDF no tiene capa de texto: probablemente es un escaneo.</translation>
    </message>
    <message>
        <source>Give it to Tolka as a file, which recognises its text.</source>
        <translation>Añádalo a Tolka como archivo para que reconozca su texto.</translation>
    </message>
    <message>
        <source>These pages have no text layer, perhaps being scans, and were left out: {listed}.</source>
        <translation>Estas páginas no tienen capa de texto, quizá por ser escaneos, y se omitieron: {listed}.</translation>
    </message>
    <message>
        <source>Text that is blacked out, invisible or off the page is not translated. It is on these pages: {listed}. A translated PDF still holds it, as the original does.</source>
        <translation>El texto tapado en negro, invisible o fuera de la página no se traduce. Está en estas páginas: {listed}. El PDF traducido lo sigue conteniendo, igual que el original.</translation>
    </message>
    <message>
        <source>A watermark is not translated, and a Word file leaves it out. It is on these pages: {listed}.</source>
        <translation>Las marcas de agua no se traducen, y el archivo de Word las omite. Están en estas páginas: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s page numbers are left out, as the Word file has pages of its own.</source>
        <translation>Se omiten los números de página del PDF, ya que el archivo de Word tiene sus propias páginas.</translation>
    </message>
    <message>
        <source>The PDF&apos;s line numbers are left out, as the Word file has lines of its own.</source>
        <translation>Se omiten los números de línea del PDF, ya que el archivo de Word tiene sus propias líneas.</translation>
    </message>
    <message>
        <source>Of the PDF&apos;s changing headers and footers, the most frequent were kept.</source>
        <translation>De los distintos encabezados y pies de página del PDF, se conservaron los más frecuentes.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue at line {number}.</source>
        <translation>Este catálogo de gettext no es válido en la línea {number}.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue.</source>
        <translation>Este no es un catálogo de gettext válido.</translation>
    </message>
    <message>
        <source>Correct it; `msgfmt --check` lists its faults.</source>
        <translation>Corríjalo; `msgfmt --check` muestra sus errores.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está incompleto</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>The picture has {columns} × {rows} pixels, over the limit of {limit} million.</source>
        <translation>La imagen tiene {columns} × {rows} píxeles y supera el límite de {limit} millones.</translation>
    </message>
    <message>
        <source>Save a smaller copy: 300 dpi is enough for reading.</source>
        <translation>Guarde una copia más pequeña: 300 ppp bastan para leerla.</translation>
    </message>
    <message>
        <source>it uses a rare kind of JPEG compression</source>
        <translation>usa un tipo poco común de compresión JPEG</translation>
    </message>
    <message>
        <source>it is a BigTIFF</source>
        <translation>es un BigTIFF</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>El archivo supera el límite de {most} páginas.</translation>
    </message>
    <message>
        <source>it uses a rare kind of compression</source>
        <translation>usa un tipo poco común de compresión</translation>
    </message>
    <message>
        <source>it is stored in tiles</source>
        <translation>está guardado en mosaicos</translation>
    </message>
    <message>
        <source>it is an animation</source>
        <translation>es una animación</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Vuelva a copiarlo o a descargarlo.</translation>
    </message>
    <message>
        <source>This is a HEIC or AVIF picture.</source>
        <translation>Esta es una imagen HEIC o AVIF.</translation>
    </message>
    <message>
        <source>Export it as JPEG or PNG.</source>
        <translation>Expórtela como JPEG o PNG.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or TIFF picture.</source>
        <translation>Esta no es una imagen JPEG, PNG, WebP ni TIFF.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it in one of these formats.</source>
        <translation>Compruebe que su extensión es correcta o guárdela en uno de estos formatos.</translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>A {count} línea de diálogo le faltan campos (línea {number}). Se copió sin traducir.</numerusform>
            <numerusform>A {count} líneas de diálogo les faltan campos; la primera es la línea {number}. Se copiaron sin traducir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no {format_name} cues.</source>
        <translation>El archivo no tiene subtítulos {format_name}.</translation>
    </message>
    <message>
        <source>Check that its extension is right. If it is plain text, rename it to .txt.</source>
        <translation>Compruebe que su extensión es correcta. Si es texto sin formato, cámbiela a .txt.</translation>
    </message>
    <message>
        <source>The text of {place} has more than {max_cue_characters} characters.</source>
        <translation>El texto ({place}) tiene más de {max_cue_characters} caracteres.</translation>
    </message>
    <message>
        <source>Check the times of the cues after it, or translate the file as .txt.</source>
        <translation>Compruebe los tiempos de los subtítulos siguientes o traduzca el archivo como .txt.</translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>No se pueden leer los tiempos de {count} subtítulo, en la línea {number}. Se copió tal cual.</numerusform>
            <numerusform>No se pueden leer los tiempos de {count} subtítulos, el primero en la línea {number}. Se copiaron tal cual.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another process that is working on it.</source>
        <translation>Esperando a otro proceso que está trabajando en ello.</translation>
    </message>
    <message>
        <source>The model {name} is not installed.</source>
        <translation>El modelo {name} no está instalado.</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>Instálelo primero.</translation>
    </message>
    <message>
        <source>A model that this needs has not been downloaded.</source>
        <translation>No se ha descargado un modelo necesario para esto.</translation>
    </message>
    <message>
        <source>Try again, and agree to the download.</source>
        <translation>Vuelva a intentarlo y acepte la descarga.</translation>
    </message>
    <message>
        <source>Not downloaded: {names}.</source>
        <translation>Sin descargar: {names}.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or choose a smaller model.</source>
        <translation>No hay suficiente memoria. Cierre otros programas o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {reason}. Check that the disk has room and that you may write there, then try again.</source>
        <translation>{file} no se puede usar: {reason}. Compruebe que hay espacio en el disco y que tiene permiso para escribir allí, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un archivo</translation>
    </message>
    <message>
        <source>Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.</source>
        <translation>Tolka tuvo un error interno ({fault}). Por favor, notifíquelo y adjunte el archivo de registro {log}.</translation>
    </message>
    <message>
        <source>“{text}” stands in a row that has no term.</source>
        <translation>«{text}» está en una fila que no tiene término.</translation>
    </message>
    <message>
        <source>Type the term, or remove the row.</source>
        <translation>Escriba el término o quite la fila.</translation>
    </message>
    <message>
        <source>“{term}” has two translations.</source>
        <translation>«{term}» tiene dos traducciones.</translation>
    </message>
    <message>
        <source>Remove one, or give each its language.</source>
        <translation>Quite una o indique el idioma de cada una.</translation>
    </message>
    <message>
        <source>The catalogue has no model called “{name}”.</source>
        <translation>El catálogo no tiene ningún modelo llamado «{name}».</translation>
    </message>
    <message>
        <source>The model {name} is not installed, and Tolka was told to stay offline.</source>
        <translation>El modelo {name} no está instalado y se le indicó a Tolka que trabaje sin conexión.</translation>
    </message>
    <message>
        <source>The model {name} is in use.</source>
        <translation>El modelo {name} está en uso.</translation>
    </message>
    <message>
        <source>Try again when its job has ended.</source>
        <translation>Vuelva a intentarlo cuando termine su trabajo.</translation>
    </message>
    <message>
        <source>Continuing the recognition from where it stopped.</source>
        <translation>El reconocimiento continúa desde donde se detuvo.</translation>
    </message>
    <message>
        <source>The {language} text was read with the data for {other}, so letters that only {language} has may be wrong.</source>
        <translation>El texto en {language} se leyó con los datos del {other}, así que las letras propias del {language} pueden estar mal.</translation>
    </message>
    <message>
        <source>Text is hard to recognise on these pages: {pages}.</source>
        <translation>El texto es difícil de reconocer en estas páginas: {pages}.</translation>
    </message>
    <message>
        <source>Check its language, or use a sharper picture. Handwriting cannot be read.</source>
        <translation>Compruebe su idioma o use una imagen más nítida. No se puede leer texto escrito a mano.</translation>
    </message>
    <message>
        <source>If it is sharp and printed, name its language instead of having it detected.</source>
        <translation>Si es texto impreso y nítido, indique su idioma en lugar de dejar que se detecte.</translation>
    </message>
    <message>
        <source>Continuing the transcription from where it stopped.</source>
        <translation>La transcripción continúa desde donde se detuvo.</translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>Se habla demasiado poco para distinguir a {count} hablante. Detectados: {found}.</numerusform>
            <numerusform>Se habla demasiado poco para distinguir a {count} hablantes. Detectados: {found}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the translation from where it stopped.</source>
        <translation>La traducción continúa desde donde se detuvo.</translation>
    </message>
    <message>
        <source>Name it with --to.</source>
        <translation>Indíquelo con --to.</translation>
    </message>
    <message>
        <source>“{speakers}” is no number of speakers.</source>
        <translation>«{speakers}» no es un número de hablantes.</translation>
    </message>
    <message>
        <source>Give auto, or a number from 1 to {most}.</source>
        <translation>Indique auto o un número del 1 al {most}.</translation>
    </message>
    <message>
        <source>The format rttm says who spoke when.</source>
        <translation>El formato rttm indica quién habló y cuándo.</translation>
    </message>
    <message>
        <source>The format rttm holds no text to translate.</source>
        <translation>El formato rttm no contiene texto que traducir.</translation>
    </message>
    <message>
        <source>No speech was found.</source>
        <translation>No se detectó voz.</translation>
    </message>
    <message>
        <source>The recording is in {language}. {cause}</source>
        <translation>La grabación está en {language}. {cause}</translation>
    </message>
    <message>
        <source>A document needs a language to be translated into.</source>
        <translation>Un documento necesita un idioma al que traducirlo.</translation>
    </message>
    <message>
        <source>No text to translate was found.</source>
        <translation>No se encontró texto que traducir.</translation>
    </message>
    <message>
        <source>This format cannot be bilingual, so it holds the translation alone.</source>
        <translation>Este formato no puede ser bilingüe, así que solo contiene la traducción.</translation>
    </message>
    <message>
        <source>The document is now divided otherwise than when it was translated. Corrections stay with their sentences, and new text is flagged.</source>
        <translation>El documento está ahora dividido de otra forma que cuando se tradujo. Las correcciones se quedan con sus frases y el texto nuevo se marca.</translation>
    </message>
    <message>
        <source>{name} has changed since it was translated.</source>
        <translation>{name} ha cambiado desde que se tradujo.</translation>
    </message>
    <message>
        <source>Translate it again, replacing the earlier translation.</source>
        <translation>Vuelva a traducirlo y reemplace la traducción anterior.</translation>
    </message>
    <message>
        <source>That version is no longer stored.</source>
        <translation>Esa versión ya no está guardada.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Elija otra.</translation>
    </message>
    <message>
        <source>{name} is not the file that this text was made from.</source>
        <translation>{name} no es el archivo del que se obtuvo este texto.</translation>
    </message>
    <message>
        <source>Choose the same file, unchanged, under whatever name it has now.</source>
        <translation>Elija el mismo archivo, sin modificar, aunque ahora tenga otro nombre.</translation>
    </message>
    <message>
        <source>This work is no longer stored.</source>
        <translation>Este trabajo ya no está guardado.</translation>
    </message>
    <message>
        <source>Add its file to do it again.</source>
        <translation>Añada su archivo para hacerlo de nuevo.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Este no es un archivo normal.</translation>
    </message>
    <message>
        <source>Save it as a file first.</source>
        <translation>Guárdelo primero como archivo.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>Compruebe su nombre.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>No se puede leer: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may open it.</source>
        <translation>Compruebe que tiene permiso para abrirlo.</translation>
    </message>
    <message>
        <source>Keeping a PDF&apos;s layout needs a typesetter.</source>
        <translation>Para conservar el diseño de un PDF hace falta un componente de maquetación.</translation>
    </message>
    <message>
        <source>Give the Engine one, or write a Word file.</source>
        <translation>Proporcione uno a Engine o cree un archivo de Word.</translation>
    </message>
    <message>
        <source>No font on this computer can show {language}.</source>
        <translation>Ninguna fuente de este equipo puede mostrar el {language}.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the letters ({codes}).</source>
        <translation>Algunas letras no están en ninguna fuente de este equipo ({codes}).</translation>
    </message>
    <message>
        <source>Some original text could only be painted over, and can still be copied. It is on these pages: {listed}.</source>
        <translation>Parte del texto original solo se pudo tapar y aún se puede copiar. Está en estas páginas: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s digital signature does not hold for its translation.</source>
        <translation>La firma digital del PDF no es válida para su traducción.</translation>
    </message>
    <message>
        <source>Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package {package}), and start Tolka again.</source>
        <translation>Instale {font} desde https://notofonts.github.io (en Debian y Ubuntu, el paquete {package}) y vuelva a iniciar Tolka.</translation>
    </message>
    <message>
        <source>{path} already exists and Tolka has no record of writing it.</source>
        <translation>{path} ya existe y a Tolka no le consta haberlo creado.</translation>
    </message>
    <message>
        <source>{path} already exists and has been changed since Tolka wrote it.</source>
        <translation>{path} ya existe y se ha modificado desde que Tolka lo creó.</translation>
    </message>
    <message>
        <source>{path} already exists and was made from another input, or from an earlier state of this one.</source>
        <translation>{path} ya existe y se creó a partir de otro original o de un estado anterior de este.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options.</source>
        <translation>{path} ya existe y se creó con otras opciones.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options: the model was {model}.</source>
        <translation>{path} ya existe y se creó con otras opciones: el modelo era {model}.</translation>
    </message>
    <message>
        <source>{path} is the input itself.</source>
        <translation>{path} es el propio archivo de entrada.</translation>
    </message>
    <message>
        <source>Choose another output folder.</source>
        <translation>Elija otra carpeta para los resultados.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>idioma</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>calidad</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>glosario</translation>
    </message>
    <message>
        <source>translation memory</source>
        <translation>memoria de traducción</translation>
    </message>
    <message>
        <source>words to expect</source>
        <translation>palabras esperadas</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>hablantes</translation>
    </message>
    <message>
        <source>speech model</source>
        <translation>modelo de voz</translation>
    </message>
    <message>
        <source>translation model</source>
        <translation>modelo de traducción</translation>
    </message>
    <message>
        <source>how speech is worked out</source>
        <translation>método de reconocimiento</translation>
    </message>
    <message>
        <source>text encoding</source>
        <translation>codificación del texto</translation>
    </message>
    <message>
        <source>audio track</source>
        <translation>pista de audio</translation>
    </message>
    <message>
        <source>those of an earlier version of Tolka</source>
        <translation>las de una versión anterior de Tolka</translation>
    </message>
    <message>
        <source>The translation is missing.</source>
        <translation>Falta la traducción.</translation>
    </message>
    <message>
        <source>The summary is missing.</source>
        <translation>Falta el resumen.</translation>
    </message>
    <message>
        <source>The speakers are not told apart.</source>
        <translation>No se han distinguido los hablantes.</translation>
    </message>
    <message>
        <source>A stored record cannot be read. It is kept as {path}.</source>
        <translation>No se puede leer una entrada guardada. Se conserva como {path}.</translation>
    </message>
    <message>
        <source>This is no video, so there is no subtitled copy of it.</source>
        <translation>No es un video, así que no hay copia subtitulada.</translation>
    </message>
    <message>
        <source>With no language to translate into, the text is written as a Word file.</source>
        <translation>Al no haber idioma al que traducir, el texto se guarda como archivo de Word.</translation>
    </message>
    <message>
        <source>The earlier text has corrections. They are kept as an earlier version, which the Library in Tolka&apos;s window restores.</source>
        <translation>El texto anterior tiene correcciones. Se conservan como versión anterior, que puede restaurar en la Biblioteca de la ventana de Tolka.</translation>
    </message>
    <message>
        <source>The files that this replaces were made from other text, which has corrections. That text stays in the Library in Tolka&apos;s window.</source>
        <translation>Los archivos que se reemplazan se crearon a partir de otro texto, que tiene correcciones. Ese texto sigue en la Biblioteca de la ventana de Tolka.</translation>
    </message>
    <message>
        <source>The text behind {name} is no longer stored, so the recording is transcribed again. The new files will lack any corrections that {name} has.</source>
        <translation>El texto del que procede {name} ya no está guardado, así que la grabación se transcribe de nuevo. Los archivos nuevos no tendrán las correcciones que tenga {name}.</translation>
    </message>
    <message>
        <source>The transcript is ready.</source>
        <translation>La transcripción está lista.</translation>
    </message>
    <message>
        <source>This is partly done.</source>
        <translation>Se ha hecho solo en parte.</translation>
    </message>
    <message>
        <source>Tolka has stopped unexpectedly twice while working on this file, so it was not started again.</source>
        <translation>Tolka se ha cerrado inesperadamente dos veces mientras trabajaba en este archivo, así que no se ha reanudado.</translation>
    </message>
    <message>
        <source>Close other programs or choose a smaller model, then start it yourself: it continues where it stopped.</source>
        <translation>Cierre otros programas o elija un modelo más pequeño y luego inícielo usted: continuará desde donde se detuvo.</translation>
    </message>
    <message>
        <source>{path} is the original itself.</source>
        <translation>{path} es el propio original.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Elija otro nombre.</translation>
    </message>
    <message>
        <source>The name {name} is too long: a disk allows {limit} bytes at most.</source>
        <translation>El nombre {name} es demasiado largo: un disco admite {limit} bytes como máximo.</translation>
    </message>
    <message>
        <source>Give the input a shorter name.</source>
        <translation>Póngale un nombre más corto al archivo de entrada.</translation>
    </message>
    <message>
        <source>The PDF has no text, and no scanned page.</source>
        <translation>El PDF no tiene texto ni páginas escaneadas.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Compruebe que es el archivo correcto.</translation>
    </message>
    <message>
        <source>No text was found in the picture. Handwriting and blurred print cannot be read.</source>
        <translation>No se encontró texto en la imagen. No se puede leer texto escrito a mano ni borroso.</translation>
    </message>
    <message>
        <source>No text was found in the pictures of these pages: {listed}.</source>
        <translation>No se encontró texto en las imágenes de estas páginas: {listed}.</translation>
    </message>
    <message>
        <source>{report} is a folder, an input or an output.</source>
        <translation>{report} es una carpeta o un archivo de entrada o de salida.</translation>
    </message>
    <message>
        <source>Give --report another name.</source>
        <translation>Indique otro nombre en --report.</translation>
    </message>
    <message>
        <source>Only a transcript can be exported.</source>
        <translation>Solo se puede exportar una transcripción.</translation>
    </message>
    <message>
        <source>Copy the translated file.</source>
        <translation>Copie el archivo traducido.</translation>
    </message>
    <message>
        <source>No speech was made out, so the text stays as it is.</source>
        <translation>No se reconoció ninguna palabra, así que el texto se queda como está.</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>Pruebe con otro modelo.</translation>
    </message>
    <message>
        <source>This session has been deleted.</source>
        <translation>Esta sesión se ha eliminado.</translation>
    </message>
    <message>
        <source>The new text was not translated. {error}</source>
        <translation>El texto nuevo no se tradujo. {error}</translation>
    </message>
    <message>
        <source>The subtitles fit the speech in {name} nowhere clearly.</source>
        <translation>Los subtítulos no coinciden claramente con ninguna parte de lo que se dice en {name}.</translation>
    </message>
    <message>
        <source>Check that they are for this cut of the film, or stretch them between two points.</source>
        <translation>Compruebe que son para esta versión de la película o estírelos entre dos puntos.</translation>
    </message>
    <message>
        <source>The copy of {name} is a {suffix} file.</source>
        <translation>La copia de {name} es un archivo {suffix}.</translation>
    </message>
    <message>
        <source>Give it a name with that ending.</source>
        <translation>Póngale un nombre con esa extensión.</translation>
    </message>
    <message>
        <source>{name} has neither picture nor sound.</source>
        <translation>{name} no tiene imagen ni sonido.</translation>
    </message>
    <message>
        <source>Choose a video.</source>
        <translation>Elija un video.</translation>
    </message>
    <message>
        <source>There is no text to summarise.</source>
        <translation>No hay texto que resumir.</translation>
    </message>
    <message>
        <source>A summary of {source} text goes through English. {cause}</source>
        <translation>El resumen de un texto en {source} pasa por el inglés. {cause}</translation>
    </message>
    <message>
        <source>Give a code or a name, such as de or German.</source>
        <translation>Indique un código o un nombre en inglés, como de o German.</translation>
    </message>
    <message>
        <source>Did you mean {name} ({meant})?</source>
        <translation>¿Quiso decir {name} ({meant})?</translation>
    </message>
    <message>
        <source>The language “{name}” is not known.</source>
        <translation>No se conoce el idioma «{name}».</translation>
    </message>
    <message>
        <source>A subtitle must end after it starts.</source>
        <translation>Un subtítulo debe terminar después de empezar.</translation>
    </message>
    <message>
        <source>Move its other end first.</source>
        <translation>Mueva primero su otro extremo.</translation>
    </message>
    <message>
        <source>A subtitle would be over before the video begins.</source>
        <translation>Un subtítulo terminaría antes de que empiece el video.</translation>
    </message>
    <message>
        <source>Delete it first, or move by less.</source>
        <translation>Elimínelo primero o reduzca el desplazamiento.</translation>
    </message>
    <message>
        <source>The subtitle would pass one that comes before or after it.</source>
        <translation>El subtítulo sobrepasaría a uno anterior o posterior.</translation>
    </message>
    <message>
        <source>Move that one too.</source>
        <translation>Mueva ese también.</translation>
    </message>
    <message>
        <source>A subtitle is split between its words.</source>
        <translation>Un subtítulo se divide entre dos palabras.</translation>
    </message>
    <message>
        <source>Put the cursor where the next should begin.</source>
        <translation>Ponga el cursor donde deba empezar el siguiente.</translation>
    </message>
    <message>
        <source>Only subtitles that follow each other can be merged.</source>
        <translation>Solo se pueden unir subtítulos consecutivos.</translation>
    </message>
    <message>
        <source>Select two or more in a row.</source>
        <translation>Seleccione dos o más en secuencia.</translation>
    </message>
    <message>
        <source>A cue without words in this language lies between these.</source>
        <translation>Entre estos hay un subtítulo sin palabras en este idioma.</translation>
    </message>
    <message>
        <source>Merge them without it.</source>
        <translation>Únalos sin incluirlo.</translation>
    </message>
    <message>
        <source>A line must end after it starts, and stay clear of its neighbours.</source>
        <translation>Una línea debe terminar después de empezar y no superponerse a las contiguas.</translation>
    </message>
    <message>
        <source>It can lie between {earliest} and {latest}.</source>
        <translation>Puede estar entre {earliest} y {latest}.</translation>
    </message>
    <message>
        <source>A line is split between its words.</source>
        <translation>Una línea se divide entre dos palabras.</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin.</source>
        <translation>Ponga el cursor donde deba empezar la nueva línea.</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>Solo se pueden unir líneas consecutivas.</translation>
    </message>
    <message>
        <source>A speaker needs a name.</source>
        <translation>Un hablante necesita un nombre.</translation>
    </message>
    <message>
        <source>Type one, or keep the old one.</source>
        <translation>Escriba uno o conserve el anterior.</translation>
    </message>
    <message>
        <source>A speaker&apos;s name can have {longest} letters at most.</source>
        <translation>El nombre de un hablante puede tener {longest} letras como máximo.</translation>
    </message>
    <message>
        <source>Choose a shorter one.</source>
        <translation>Elija uno más corto.</translation>
    </message>
    <message>
        <source>The two points must be different, and keep their order.</source>
        <translation>Los dos puntos deben ser distintos y mantener su orden.</translation>
    </message>
    <message>
        <source>Choose one near the beginning and one near the end.</source>
        <translation>Elija uno cerca del principio y otro cerca del final.</translation>
    </message>
    <message>
        <source>The subtitles at {first} and {second} would change places.</source>
        <translation>Los subtítulos situados en {first} y {second} cambiarían de orden.</translation>
    </message>
    <message>
        <source>Move them together, or by less.</source>
        <translation>Muévalos juntos o reduzca el desplazamiento.</translation>
    </message>
    <message>
        <source>“{text}” is not a time.</source>
        <translation>«{text}» no es un tiempo válido.</translation>
    </message>
    <message>
        <source>Write it like 0:01:05.25, or in seconds.</source>
        <translation>Escríbalo como 0:01:05.25 o en segundos.</translation>
    </message>
    <message>
        <source>Its text is missing.</source>
        <translation>Falta su texto.</translation>
    </message>
    <message>
        <source>Delete it, and do the work again.</source>
        <translation>Elimine la entrada y repita el trabajo.</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be written: {reason}.</source>
        <translation>No se puede guardar el índice de la biblioteca: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there, then try again.</source>
        <translation>Compruebe que hay espacio en el disco y que tiene permiso para escribir allí, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The stored text {path} is missing.</source>
        <translation>Falta el texto guardado {path}.</translation>
    </message>
    <message>
        <source>Restore another version in the Library, or do the work again.</source>
        <translation>Restaure otra versión en la Biblioteca o repita el trabajo.</translation>
    </message>
    <message>
        <source>{name} is a software adapter</source>
        <translation>{name} es un adaptador por software</translation>
    </message>
    <message>
        <source>its results differ from the CPU&apos;s</source>
        <translation>sus resultados difieren de los del procesador</translation>
    </message>
    <message>
        <source>its results are not valid numbers</source>
        <translation>sus resultados no son números válidos</translation>
    </message>
    <message>
        <source>its driver does not answer</source>
        <translation>su controlador no responde</translation>
    </message>
    <message>
        <source>no graphics driver offers one</source>
        <translation>ningún controlador gráfico ofrece una</translation>
    </message>
    <message>
        <source>its driver failed, as the log describes</source>
        <translation>su controlador falló, como se describe en el registro</translation>
    </message>
    <message>
        <source>{path} names no transcript format.</source>
        <translation>{path} no indica ningún formato de transcripción.</translation>
    </message>
    <message>
        <source>End its name in {endings}.</source>
        <translation>Termine su nombre en {endings}.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; gives no signal at all. Check that it is not muted, and that Tolka has permission to use it. {permission_remedy}</source>
        <translation>La entrada «{name}» no da ninguna señal. Compruebe que no está silenciada y que Tolka tiene permiso para usarla. {permission_remedy}</translation>
    </message>
    <message>
        <source>{path} is not a file of models, or is damaged or cut short.</source>
        <translation>{path} no es un archivo de modelos, o está dañado o incompleto.</translation>
    </message>
    <message>
        <source>{copy_again} To import any other model, give its folder.</source>
        <translation>{copy_again} Para importar cualquier otro modelo, indique su carpeta.</translation>
    </message>
    <message>
        <source>This file of models was made by a newer version of Tolka.</source>
        <translation>Este archivo de modelos se creó con una versión más reciente de Tolka.</translation>
    </message>
    <message>
        <source>{file} is not the language data that Tolka expects, or is damaged.</source>
        <translation>{file} no contiene los datos de idioma que Tolka espera o está dañado.</translation>
    </message>
    <message>
        <source>Download it again, and import that.</source>
        <translation>Vuelva a descargarlo e importe la nueva copia.</translation>
    </message>
    <message>
        <source>Its address is {address}. Other data is used from the folder that TESSDATA_PREFIX names.</source>
        <translation>Su dirección es {address}. Otros datos se toman de la carpeta indicada en TESSDATA_PREFIX.</translation>
    </message>
    <message>
        <source>{file} is not the file of {name}, or is damaged or cut short.</source>
        <translation>{file} no es el archivo de {name}, o está dañado o incompleto.</translation>
    </message>
    <message>
        <source>Download it again, and import that. Any other model must be a folder with config.json and model.safetensors.</source>
        <translation>Vuelva a descargarlo e importe la nueva copia. Cualquier otro modelo debe ser una carpeta con config.json y model.safetensors.</translation>
    </message>
    <message>
        <source>Tolka opens a torch file only if it knows its hash, and {detail}. Its address is {address}.</source>
        <translation>Tolka solo abre un archivo de torch si conoce su hash, y {detail}. Su dirección es {address}.</translation>
    </message>
    <message>
        <source>it cannot convert a model whose encoder and decoder differ in depth</source>
        <translation>no puede convertir un modelo cuyo codificador y decodificador tienen distinta profundidad</translation>
    </message>
    <message>
        <source>it shifts M2M-100&apos;s vocabulary by one, which gives gibberish</source>
        <translation>desplaza una posición el vocabulario de M2M-100, lo que produce texto sin sentido</translation>
    </message>
    <message>
        <source>it fails to convert M2M-100</source>
        <translation>no logra convertir M2M-100</translation>
    </message>
    <message>
        <source>it is not supported</source>
        <translation>no es compatible</translation>
    </message>
    <message>
        <source>Tolka cannot work with {library} {version}.</source>
        <translation>Tolka no puede funcionar con {library} {version}.</translation>
    </message>
    <message>
        <source>Free some space, or close what is using it. What was downloaded is kept.</source>
        <translation>Libere espacio o cierre lo que lo esté usando. Lo descargado se conserva.</translation>
    </message>
    <message>
        <source>Tolka&apos;s folder {path} cannot be made: {reason}.</source>
        <translation>No se puede crear la carpeta de Tolka {path}: {reason}.</translation>
    </message>
    <message>
        <source>Set TOLKA_HOME to a folder that you may write to.</source>
        <translation>Indique en TOLKA_HOME una carpeta en la que tenga permiso para escribir.</translation>
    </message>
    <message>
        <source>{path} cannot be read as a saved live session.</source>
        <translation>{path} no se puede leer como una sesión en vivo guardada.</translation>
    </message>
    <message>
        <source>There is no speech model called “{name}”.</source>
        <translation>No hay ningún modelo de voz llamado «{name}».</translation>
    </message>
    <message>
        <source>There is no translation model called “{name}”.</source>
        <translation>No hay ningún modelo de traducción llamado «{name}».</translation>
    </message>
    <message>
        <source>There is no model called “{name}”.</source>
        <translation>No hay ningún modelo llamado «{name}».</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>Tolka has no data for reading that language.</source>
        <translation>Tolka no tiene datos para leer ese idioma.</translation>
    </message>
    <message>
        <source>Choose another session.</source>
        <translation>Elija otra sesión.</translation>
    </message>
    <message>
        <source>{path} has the newer format version {version}.</source>
        <translation>{path} tiene una versión de formato más reciente, la {version}.</translation>
    </message>
    <message>
        <source>Update Tolka.</source>
        <translation>Actualice Tolka.</translation>
    </message>
    <message>
        <source>{path} is as long as WAV allows.</source>
        <translation>{path} ha alcanzado la duración máxima que permite WAV.</translation>
    </message>
    <message>
        <source>Start a new session.</source>
        <translation>Inicie una nueva sesión.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept.</source>
        <translation>No se guardó el sonido de esta sesión.</translation>
    </message>
    <message>
        <source>Next time, choose “Keep the sound” before you start.</source>
        <translation>La próxima vez, elija «Guardar el sonido» antes de empezar.</translation>
    </message>
    <message>
        <source>No speech was heard, so no transcript was written.</source>
        <translation>No se oyó ninguna voz, así que no se creó ninguna transcripción.</translation>
    </message>
    <message>
        <source>It will be tried again when the captions end.</source>
        <translation>Se volverá a intentar cuando terminen los subtítulos en vivo.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; no longer delivers sound.</source>
        <translation>La entrada «{name}» ya no envía sonido.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped delivering sound. Waiting for it.</source>
        <translation>La entrada «{name}» ha dejado de enviar sonido. Esperando a que vuelva.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; is back. Anything said meanwhile is missing.</source>
        <translation>La entrada «{name}» vuelve a funcionar. Falta lo que se haya dicho mientras tanto.</translation>
    </message>
    <message>
        <source>The input lost a moment of sound, because the computer was too busy.</source>
        <translation>La entrada perdió un instante de sonido porque el equipo estaba demasiado ocupado.</translation>
    </message>
    <message>
        <source>A caption was not translated. {error}</source>
        <translation>Un subtítulo no se tradujo. {error}</translation>
    </message>
    <message>
        <source>The list of glossaries is damaged. Their terms are all here, but their names are lost: edit each one to name it again.</source>
        <translation>La lista de glosarios está dañada. Todos sus términos siguen aquí, pero los nombres se han perdido: edite cada glosario para volver a ponerle nombre.</translation>
    </message>
    <message>
        <source>The glossary has no name.</source>
        <translation>El glosario no tiene nombre.</translation>
    </message>
    <message>
        <source>Type one, such as a client&apos;s name.</source>
        <translation>Escriba uno, por ejemplo, el nombre de un cliente.</translation>
    </message>
    <message>
        <source>There is a glossary named “{name}” already.</source>
        <translation>Ya hay un glosario llamado «{name}».</translation>
    </message>
    <message>
        <source>Type another name.</source>
        <translation>Escriba otro nombre.</translation>
    </message>
    <message>
        <source>Tesseract cannot read {language} in scans or photos.</source>
        <translation>Tesseract no puede leer {language} en escaneos ni fotos.</translation>
    </message>
    <message>
        <source>Have the language detected, which reads it as a language with the same letters.</source>
        <translation>Deje que se detecte el idioma: así se leerá como otro que tenga las mismas letras.</translation>
    </message>
    <message>
        <source>The PDF has no page {number}.</source>
        <translation>El PDF no tiene la página {number}.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>Vuelva a guardarlo desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs macOS 15, or else the Tesseract program.</source>
        <translation>Para leer escaneos y fotos hace falta macOS 15 o el programa Tesseract.</translation>
    </message>
    <message>
        <source>Install it with Homebrew (brew install tesseract) or MacPorts, and try again.</source>
        <translation>Instálelo con Homebrew (brew install tesseract) o MacPorts y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs the tesserocr library, which is not installed.</source>
        <translation>Para leer escaneos y fotos hace falta la biblioteca tesserocr, que no está instalada.</translation>
    </message>
    <message>
        <source>Install Tolka again, or install the Tesseract program.</source>
        <translation>Vuelva a instalar Tolka o instale el programa Tesseract.</translation>
    </message>
    <message>
        <source>Tesseract failed with the data {names} in {folder}: {reason}.</source>
        <translation>Tesseract falló con los datos {names} de {folder}: {reason}.</translation>
    </message>
    <message>
        <source>If memory is short, free some. Otherwise install that language data again.</source>
        <translation>Si falta memoria, libere un poco. Si no, vuelva a instalar los datos de ese idioma.</translation>
    </message>
    <message>
        <source>A cue cannot have {lines} line(s) of {columns} columns.</source>
        <translation>Un subtítulo no puede tener {lines} línea(s) de {columns} columnas.</translation>
    </message>
    <message>
        <source>Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.</source>
        <translation>Permita de {lines[0]} a {lines[1]} líneas de {columns[0]} a {columns[1]} columnas.</translation>
    </message>
    <message>
        <source>A cue cannot last from {min_seconds} to {max_seconds} seconds.</source>
        <translation>Un subtítulo no puede durar de {min_seconds} a {max_seconds} segundos.</translation>
    </message>
    <message>
        <source>Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, and a shortest time below it.</source>
        <translation>Indique un tiempo máximo de {max_seconds[0]} a {max_seconds[1]} segundos y un tiempo mínimo inferior.</translation>
    </message>
    <message>
        <source>A cue cannot be read at {speed} characters a second.</source>
        <translation>Un subtítulo no se puede leer a {speed} caracteres por segundo.</translation>
    </message>
    <message>
        <source>Give a speed of {range[0]} to {range[1]}.</source>
        <translation>Indique una velocidad de {range[0]} a {range[1]}.</translation>
    </message>
    <message>
        <source>The speaker model failed its self-test: it gave wrong values for a known sound.</source>
        <translation>El modelo de hablantes no superó su autocomprobación: dio valores incorrectos para un sonido conocido.</translation>
    </message>
    <message>
        <source>Run `app doctor` to check the libraries, then install the model again.</source>
        <translation>Ejecute `app doctor` para comprobar las bibliotecas y vuelva a instalar el modelo.</translation>
    </message>
    <message>
        <source>This speech model does not know the language &apos;{language}&apos;.</source>
        <translation>Este modelo de voz no conoce el idioma «{language}».</translation>
    </message>
    <message>
        <source>It knows: {languages}.</source>
        <translation>Conoce estos: {languages}.</translation>
    </message>
    <message>
        <source>This speech model was not trained to translate.</source>
        <translation>Este modelo de voz no se entrenó para traducir.</translation>
    </message>
    <message>
        <source>Some speech seems to be in another language, and is flagged. To have it transcribed, install whisper-small and transcribe the recording again.</source>
        <translation>Parte de lo que se dice parece estar en otro idioma y se ha marcado. Para transcribirlo, instale whisper-small y vuelva a transcribir la grabación.</translation>
    </message>
    <message>
        <source>The speech model failed its self-test: it heard “{heard}” in the sample recording.</source>
        <translation>El modelo de voz no superó su autocomprobación: oyó «{heard}» en la grabación de ejemplo.</translation>
    </message>
    <message>
        <source>{path} was written by a newer version of Tolka.</source>
        <translation>{path} se creó con una versión más reciente de Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or give this version a folder of its own with TOLKA_HOME.</source>
        <translation>Actualice Tolka o asigne a esta versión una carpeta propia con TOLKA_HOME.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}.</source>
        <translation>No se puede guardar {path}: {reason}.</translation>
    </message>
    <message>
        <source>Parts of a stored record cannot be read, and are left out: {parts}. The whole record is kept as {path}.</source>
        <translation>Hay partes de una entrada guardada que no se pueden leer y se omiten: {parts}. La entrada completa se conserva como {path}.</translation>
    </message>
    <message>
        <source>The language detector cannot be unpacked: {reason}.</source>
        <translation>No se puede descomprimir el detector de idiomas: {reason}.</translation>
    </message>
    <message>
        <source>Free some space on the disk that holds temporary files.</source>
        <translation>Libere espacio en el disco que contiene los archivos temporales.</translation>
    </message>
    <message>
        <source>Models of the family “{family}” do not translate.</source>
        <translation>Los modelos de la familia «{family}» no traducen.</translation>
    </message>
    <message>
        <source>This model cannot translate into {target}.</source>
        <translation>Este modelo no puede traducir al {target}.</translation>
    </message>
    <message>
        <source>It translates into {targets}. {other_models}</source>
        <translation>Traduce a: {targets}. {other_models}</translation>
    </message>
    <message>
        <source>This model cannot translate from {source}.</source>
        <translation>Este modelo no puede traducir del {source}.</translation>
    </message>
    <message>
        <source>It translates from {sources}. {other_models}</source>
        <translation>Traduce de: {sources}. {other_models}</translation>
    </message>
    <message>
        <source>{name} ({code})</source>
        <translation>{name} ({code})</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX, with terms in one column and translations in the next.</source>
        <translation>Guárdelo como CSV o XLSX, con los términos en una columna y las traducciones en la siguiente.</translation>
    </message>
    <message>
        <source>The glossary {name} is not UTF-8 and was read as {encoding}. If its letters come out wrong, save it as XLSX or as CSV in UTF-8.</source>
        <translation>El glosario {name} no está en UTF-8 y se leyó como {encoding}. Si las letras salen mal, guárdelo como XLSX o como CSV en UTF-8.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be read: {reason}.</source>
        <translation>No se puede leer el glosario {path}: {reason}.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be used. {cause}</source>
        <translation>No se puede usar el glosario {path}. {cause}</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>No contiene nada.</translation>
    </message>
    <message>
        <source>Line {line_num} cannot be read: {error}.</source>
        <translation>No se puede leer la línea {line_num}: {error}.</translation>
    </message>
    <message>
        <source>A quotation mark before line {number} is not closed.</source>
        <translation>Hay unas comillas sin cerrar antes de la línea {number}.</translation>
    </message>
    <message>
        <source>its sheets cannot be read</source>
        <translation>no se pueden leer sus hojas</translation>
    </message>
    <message>
        <source>Row {number} has a translation but no term.</source>
        <translation>La fila {number} tiene traducción, pero no término.</translation>
    </message>
    <message>
        <source>Add the term.</source>
        <translation>Añada el término.</translation>
    </message>
    <message>
        <source>Row {number} translates “{text}” as “{wording}”, but an earlier row has “{earlier}”.</source>
        <translation>La fila {number} traduce «{text}» como «{wording}», pero en una fila anterior figura «{earlier}».</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>Quite una de las dos.</translation>
    </message>
    <message>
        <source>A glossary cannot be written as {suffix}.</source>
        <translation>Un glosario no se puede guardar como {suffix}.</translation>
    </message>
    <message>
        <source>End its name with .xlsx or .csv.</source>
        <translation>Termine su nombre en .xlsx o .csv.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be written: {reason}.</source>
        <translation>No se puede guardar el glosario {path}: {reason}.</translation>
    </message>
    <message>
        <source>Check that the folder can be written to and has room.</source>
        <translation>Compruebe que se puede escribir en la carpeta y que tiene espacio.</translation>
    </message>
    <message>
        <source>The translation memory has nothing in {language}.</source>
        <translation>La memoria de traducción no tiene nada en {language}.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used. {cause}</source>
        <translation>No se puede usar la memoria de traducción {path}. {cause}</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be read: {reason}.</source>
        <translation>No se puede leer la memoria de traducción {path}: {reason}.</translation>
    </message>
    <message>
        <source>Update Tolka, or switch the translation memory off in Settings.</source>
        <translation>Actualice Tolka o desactive la memoria de traducción en Ajustes.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used: {reason}.</source>
        <translation>No se puede usar la memoria de traducción {path}: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room. If the file is damaged, put a copy in its place, or clear the memory or switch it off in Settings.</source>
        <translation>Compruebe que hay espacio en el disco. Si el archivo está dañado, reemplácelo por una copia, o vacíe o desactive la memoria en Ajustes.</translation>
    </message>
    <message>
        <source>Export it again as TMX from the program that made it.</source>
        <translation>Vuelva a exportarla como TMX desde el programa que la creó.</translation>
    </message>
    <message>
        <source>Texts in languages that Tolka does not know are left out: {tags}.</source>
        <translation>Se omiten los textos en idiomas que Tolka no conoce: {tags}.</translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>Se omite {count} entrada que no tiene texto en dos idiomas.</numerusform>
            <numerusform>Se omiten {count} entradas que no tienen texto en dos idiomas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is damaged, or is no TMX file ({reason}).</source>
        <translation>El archivo está dañado o no es TMX ({reason}).</translation>
    </message>
    <message>
        <source>It is XML, but not TMX.</source>
        <translation>Es XML, pero no TMX.</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be loaded ({error}).</source>
        <translation>No se puede cargar el modelo de {folder} ({error}).</translation>
    </message>
    <message>
        <source>it stopped with an error ({error})</source>
        <translation>se detuvo con un error ({error})</translation>
    </message>
    <message>
        <source>for “{text}” it gave “{answer}”, where “{expected}” was expected</source>
        <translation>para «{text}» dio «{answer}», cuando se esperaba «{expected}»</translation>
    </message>
    <message>
        <source>its summary has little to do with the text</source>
        <translation>su resumen tiene poco que ver con el texto</translation>
    </message>
    <message>
        <source>The model failed its self-test: {detail}.</source>
        <translation>El modelo no superó su autocomprobación: {detail}.</translation>
    </message>
    <message>
        <source>The sentence&apos;s formatting cannot be kept with its fixed parts in this order.</source>
        <translation>No se puede conservar el formato de la frase con sus partes fijas en este orden.</translation>
    </message>
    <message>
        <source>Put code and placeholders back in the order they had.</source>
        <translation>Vuelva a poner el código y los marcadores de posición en el orden que tenían.</translation>
    </message>
    <message>
        <source>The correction lacks “{wording}”, which must stay as it is.</source>
        <translation>En la corrección falta «{wording}», que debe quedar como está.</translation>
    </message>
    <message>
        <source>Put it back into the sentence.</source>
        <translation>Vuelva a ponerlo en la frase.</translation>
    </message>
    <message>
        <source>Text that is already in {target} is left as it is.</source>
        <translation>El texto que ya está en {target} se deja como está.</translation>
    </message>
    <message>
        <source>Transcripts have no format “{name}”.</source>
        <translation>No existe el formato de transcripción «{name}».</translation>
    </message>
    <message>
        <source>Choose from {formats}.</source>
        <translation>Elija entre {formats}.</translation>
    </message>
    <message>
        <source>Use a JSON transcript as Tolka wrote it, or transcribe the recording again.</source>
        <translation>Use una transcripción JSON tal como la creó Tolka o vuelva a transcribir la grabación.</translation>
    </message>
    <message>
        <source>The transcript is not valid JSON ({error}).</source>
        <translation>La transcripción no es JSON válido ({error}).</translation>
    </message>
    <message>
        <source>The JSON file is not a transcript: it has no version.</source>
        <translation>El archivo JSON no es una transcripción: no tiene versión.</translation>
    </message>
    <message>
        <source>The transcript has the newer format version {version}.</source>
        <translation>La transcripción tiene una versión de formato más reciente, la {version}.</translation>
    </message>
    <message>
        <source>The transcript is damaged: {error}.</source>
        <translation>La transcripción está dañada: {error}.</translation>
    </message>
    <message>
        <source>A segment of the transcript is damaged: {error}.</source>
        <translation>Un segmento de la transcripción está dañado: {error}.</translation>
    </message>
    <message>
        <source>Segment {number} of the transcript runs from {start} to {end}.</source>
        <translation>El segmento {number} de la transcripción va de {start} a {end}.</translation>
    </message>
    <message>
        <source>Give it a start of 0 or more and an end after that, in seconds.</source>
        <translation>Dele un inicio de 0 o más y un fin posterior, en segundos.</translation>
    </message>
    <message>
        <source>An entry needs both a sentence and its translation.</source>
        <translation>Una entrada necesita una frase y su traducción.</translation>
    </message>
    <message>
        <source>To remove it, use “Delete”.</source>
        <translation>Para quitarla, use «Eliminar».</translation>
    </message>
    <message>
        <source>The picture of {name} cannot be shown.</source>
        <translation>No se puede mostrar la imagen de {name}.</translation>
    </message>
    <message>
        <source>Check that it plays in a media player, or export it again as H.264.</source>
        <translation>Compruebe que funciona en un reproductor multimedia o vuelva a exportarlo como H.264.</translation>
    </message>
    <message>
        <source>Export the video as MP4 and embed the subtitles in that, or deliver them as files.</source>
        <translation>Exporte el video como MP4 e incorpore ahí los subtítulos, o entréguelos como archivos.</translation>
    </message>
    <message>
        <source>{name} cannot be copied as it is: {reason}.</source>
        <translation>{name} no se puede copiar tal cual: {reason}.</translation>
    </message>
    <message>
        <source>its tracks change on the way</source>
        <translation>sus pistas cambian sobre la marcha</translation>
    </message>
    <message>
        <source>The copy may be shown too narrow or too wide. Check it in a player.</source>
        <translation>Puede que la copia se vea demasiado estrecha o ancha. Compruébelo en un reproductor.</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>un códec desconocido</translation>
    </message>
    <message>
        <source>{name} has a track in {codec}, which a subtitled copy cannot hold.</source>
        <translation>{name} tiene una pista en {codec}, que una copia subtitulada no admite.</translation>
    </message>
    <message>
        <source>The speaker model in {folder} cannot be read.</source>
        <translation>No se puede leer el modelo de hablantes de {folder}.</translation>
    </message>
    <message>
        <source>The catalogue {path} cannot be used: {detail}.</source>
        <translation>No se puede usar el catálogo {path}: {detail}.</translation>
    </message>
    <message>
        <source>Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.</source>
        <translation>Corríjalo (el formato se explica en docs/models.md) o quite la variable TOLKA_CATALOG.</translation>
    </message>
    <message>
        <source>{name} is only a Git LFS pointer.</source>
        <translation>{name} es solo un puntero de Git LFS.</translation>
    </message>
    <message>
        <source>Run `git lfs pull` in its folder.</source>
        <translation>Ejecute `git lfs pull` en su carpeta.</translation>
    </message>
    <message>
        <source>{name} cannot be read ({error}).</source>
        <translation>No se puede leer {name} ({error}).</translation>
    </message>
    <message>
        <source>If memory or disk space is short, free some and try again: the download is kept.</source>
        <translation>Si falta memoria o espacio en disco, libere un poco y vuelva a intentarlo: la descarga se conserva.</translation>
    </message>
    <message>
        <source>The activation function “{activation}” is not supported.</source>
        <translation>La función de activación «{activation}» no es compatible.</translation>
    </message>
    <message>
        <source>The ids in {file_name} do not run from 0 without gaps.</source>
        <translation>Los identificadores de {file_name} no son consecutivos desde 0.</translation>
    </message>
    <message>
        <source>The encoder and decoder differ in their number of heads.</source>
        <translation>El codificador y el decodificador tienen distinto número de cabezas.</translation>
    </message>
    <message>
        <source>vocab.json and the {languages} languages make {tokens} tokens, but the model has {size}.</source>
        <translation>vocab.json y los {languages} idiomas suman {tokens} tokens, pero el modelo tiene {size}.</translation>
    </message>
    <message>
        <source>There is no file or folder {source}.</source>
        <translation>No existe el archivo o la carpeta {source}.</translation>
    </message>
    <message>
        <source>{file} is the file of {name}.</source>
        <translation>{file} es el archivo de {name}.</translation>
    </message>
    <message>
        <source>Language data is found by its name.</source>
        <translation>Los datos de idioma se localizan por su nombre.</translation>
    </message>
    <message>
        <source>{filename} cannot be read: {reason}.</source>
        <translation>No se puede leer {filename}: {reason}.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Compruebe sus permisos.</translation>
    </message>
    <message>
        <source>Merge it into its base model (PEFT&apos;s merge_and_unload), save that, and import it.</source>
        <translation>Combínelo con su modelo base (merge_and_unload de PEFT), guarde el resultado e impórtelo.</translation>
    </message>
    <message>
        <source>Give the folder that holds config.json and model.safetensors.</source>
        <translation>Indique la carpeta que contiene config.json y model.safetensors.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a model&apos;s name.</source>
        <translation>«{name}» no puede ser el nombre de un modelo.</translation>
    </message>
    <message>
        <source>If you trust it, load it with transformers, call save_pretrained, and import that folder.</source>
        <translation>Si confía en él, cárguelo con transformers, llame a save_pretrained e importe esa carpeta.</translation>
    </message>
    <message>
        <source>vocab.json and merges.txt do not agree ({error}).</source>
        <translation>vocab.json y merges.txt no concuerdan ({error}).</translation>
    </message>
    <message>
        <source>The model {name} was made by a newer version of Tolka.</source>
        <translation>El modelo {name} se creó con una versión más reciente de Tolka.</translation>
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
        <translation>Los subtítulos no se están guardando. {error}</translation>
    </message>
    <message>
        <source>The rest of the sound is not kept. {error}</source>
        <translation>El resto del sonido no se guarda. {error}</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8 text</source>
        <translation>no está guardado como texto UTF-8</translation>
    </message>
    <message>
        <source>it is not TOML ({error})</source>
        <translation>no es TOML ({error})</translation>
    </message>
    <message>
        <source>it lacks the line `version = {number}`</source>
        <translation>le falta la línea `version = {number}`</translation>
    </message>
    <message>
        <source>it has no [models.NAME] table</source>
        <translation>no tiene ninguna tabla [models.NAME]</translation>
    </message>
    <message>
        <source>{name} has no {error}</source>
        <translation>{name} no tiene {error}</translation>
    </message>
    <message>
        <source>in {name}, {error}</source>
        <translation>en {name}, {error}</translation>
    </message>
    <message>
        <source>Check that all of its files are there, and that it is the kind it was given as.</source>
        <translation>Compruebe que están todos sus archivos y que es del tipo indicado.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} cannot be read.</source>
        <translation>No se puede leer el archivo {name} del modelo.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} is not a JSON object.</source>
        <translation>El archivo {name} del modelo no es un objeto JSON.</translation>
    </message>
    <message>
        <source>The model&apos;s weights do not fit its description.</source>
        <translation>Los pesos del modelo no se corresponden con su descripción.</translation>
    </message>
    <message>
        <source>The model has no {name}.</source>
        <translation>El modelo no tiene {name}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives no usable {key}.</source>
        <translation>El config.json del modelo no da un valor válido para {key}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no {error}.</source>
        <translation>El config.json del modelo no tiene {error}.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json is not BART&apos;s.</source>
        <translation>El tokenizer.json del modelo no es el de BART.</translation>
    </message>
    <message>
        <source>Preparing the model stopped unexpectedly.</source>
        <translation>La preparación del modelo se detuvo inesperadamente.</translation>
    </message>
    <message>
        <source>The model&apos;s {key} is not in its vocabulary.</source>
        <translation>El {key} del modelo no está en su vocabulario.</translation>
    </message>
    <message>
        <source>The model&apos;s spiece.model cannot be read.</source>
        <translation>No se puede leer el spiece.model del modelo.</translation>
    </message>
    <message>
        <source>{address}: {reason}.</source>
        <translation>{address}: {reason}.</translation>
    </message>
    <message>
        <source>It was reached from {address}.</source>
        <translation>Se llegó allí desde {address}.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.</source>
        <translation>Con HF_ENDPOINT se indica otro servidor, y con HTTPS_PROXY, un proxy.</translation>
    </message>
    <message>
        <source>The file can also be downloaded in a browser, and then imported.</source>
        <translation>El archivo también se puede descargar con un navegador y luego importar.</translation>
    </message>
    <message>
        <source>{host} could not be reached for the download.</source>
        <translation>No se pudo conectar con {host} para la descarga.</translation>
    </message>
    <message>
        <source>Check the internet connection and any firewall, and try again.</source>
        <translation>Compruebe la conexión a internet y el firewall, si lo hay, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in. Otherwise try again later: the download continues where it stopped.</source>
        <translation>Si esta red tiene una página de acceso, inicie sesión. Si no, inténtelo más tarde: la descarga continuará desde donde se detuvo.</translation>
    </message>
    <message>
        <source>The download from {host} keeps failing.</source>
        <translation>La descarga desde {host} falla una y otra vez.</translation>
    </message>
    <message>
        <source>The download from {host} arrived damaged twice.</source>
        <translation>La descarga desde {host} llegó dañada dos veces.</translation>
    </message>
    <message>
        <source>A virus scanner or this network may be altering it. Try another network.</source>
        <translation>Puede que un antivirus o esta red la estén alterando. Pruebe con otra red.</translation>
    </message>
    <message>
        <source>it has the wrong hash, and was discarded</source>
        <translation>su hash es incorrecto y se descartó</translation>
    </message>
    <message>
        <source>{host} did not say which files {repository} has.</source>
        <translation>{host} no indicó qué archivos tiene {repository}.</translation>
    </message>
    <message>
        <source>Download the model in a browser, and import its folder.</source>
        <translation>Descargue el modelo con un navegador e importe su carpeta.</translation>
    </message>
    <message>
        <source>the answer has another form than Hugging Face&apos;s</source>
        <translation>la respuesta no tiene la forma que usa Hugging Face</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>la conexión se cerró antes de tiempo</translation>
    </message>
    <message>
        <source>the answer was HTTP {status}</source>
        <translation>la respuesta fue HTTP {status}</translation>
    </message>
    <message>
        <source>a web page came instead, perhaps a proxy&apos;s or a network&apos;s sign-in</source>
        <translation>llegó una página web en su lugar, quizá la de acceso a un proxy o a una red</translation>
    </message>
    <message>
        <source>{host} refused the download.</source>
        <translation>{host} rechazó la descarga.</translation>
    </message>
    <message>
        <source>Choose another model, or try again another day.</source>
        <translation>Elija otro modelo o vuelva a intentarlo otro día.</translation>
    </message>
    <message>
        <source>A firewall may be blocking it. Try another network, or ask whoever runs this one to allow {host}.</source>
        <translation>Puede que un firewall la esté bloqueando. Pruebe con otra red o pida a quien administre esta que permita {host}.</translation>
    </message>
    <message>
        <source>the wrong part of the file came</source>
        <translation>llegó una parte equivocada del archivo</translation>
    </message>
    <message>
        <source>it has {length} bytes there, not {size}</source>
        <translation>allí tiene {length} bytes, no {size}</translation>
    </message>
    <message>
        <source>The certificate of {host} is not trusted.</source>
        <translation>El certificado de {host} no es de confianza.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date. On a company&apos;s network, ask whoever runs it to add its certificate to this computer.</source>
        <translation>Compruebe la fecha de este equipo. En una red de empresa, pida a quien la administre que añada su certificado a este equipo.</translation>
    </message>
    <message>
        <source>Models that Tolka has saved keep their names and kinds.</source>
        <translation>Los modelos guardados por Tolka conservan su nombre y su tipo.</translation>
    </message>
    <message>
        <source>Give a file of models that Tolka has saved, a model&apos;s folder, or its name on Hugging Face, such as openai/whisper-medium.</source>
        <translation>Indique un archivo de modelos guardado por Tolka, la carpeta de un modelo o su nombre en Hugging Face, como openai/whisper-medium.</translation>
    </message>
    <message>
        <source>This is a LoRA adapter, not a whole model.</source>
        <translation>Esto es un adaptador LoRA, no un modelo completo.</translation>
    </message>
    <message>
        <source>The model has no config.json.</source>
        <translation>El modelo no tiene config.json.</translation>
    </message>
    <message>
        <source>{name} is the name of a different model that Tolka offers.</source>
        <translation>{name} es el nombre de otro modelo que ofrece Tolka.</translation>
    </message>
    <message>
        <source>The model&apos;s model_type is “{model_type}”, which Tolka cannot run.</source>
        <translation>El model_type del modelo es «{model_type}», que Tolka no puede ejecutar.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no model_type.</source>
        <translation>El config.json del modelo no tiene model_type.</translation>
    </message>
    <message>
        <source>Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, as transformers saves it.</source>
        <translation>Importe un modelo Whisper, Parakeet, M2M-100, SMALL-100, T5 o BART, tal como lo guarda transformers.</translation>
    </message>
    <message>
        <source>The model is not {named}: its model_type is {model_type}.</source>
        <translation>El modelo no es {named}: su model_type es {model_type}.</translation>
    </message>
    <message>
        <source>Its files do not say whether it is a SMALL-100 or an M2M-100 model, and the wrong choice gives gibberish.</source>
        <translation>Sus archivos no indican si es un modelo SMALL-100 o M2M-100, y una elección equivocada produce texto sin sentido.</translation>
    </message>
    <message>
        <source>The model lacks these files: {missing}.</source>
        <translation>Al modelo le faltan estos archivos: {missing}.</translation>
    </message>
    <message>
        <source>Put the model in a folder, add the tokenizer files of the model it was fine-tuned from, and import that folder.</source>
        <translation>Ponga el modelo en una carpeta, añada los archivos del tokenizador del modelo a partir del cual se entrenó e importe esa carpeta.</translation>
    </message>
    <message>
        <source>The model has {present} of its {total} weight files.</source>
        <translation>El modelo tiene {present} de sus {total} archivos de pesos.</translation>
    </message>
    <message>
        <source>Download the rest, and remove any left from another model.</source>
        <translation>Descargue el resto y quite los que queden de otro modelo.</translation>
    </message>
    <message>
        <source>The model has no model.safetensors. Tolka does not open pytorch_model.bin or other pickled weights, because they can run code.</source>
        <translation>El modelo no tiene model.safetensors. Tolka no abre pytorch_model.bin ni otros pesos en formato pickle, porque pueden ejecutar código.</translation>
    </message>
    <message>
        <source>The model {name} needs {needed} of free space, and the disk that holds {folder} has {free}.</source>
        <translation>El modelo {name} necesita {needed} de espacio libre, y el disco que contiene {folder} tiene {free}.</translation>
    </message>
    <message>
        <source>Free some space, or choose a smaller model.</source>
        <translation>Libere espacio o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>TOLKA_HOME names another folder for the models.</source>
        <translation>Con TOLKA_HOME se indica otra carpeta para los modelos.</translation>
    </message>
    <message>
        <source>Choose a folder that exists and has room.</source>
        <translation>Elija una carpeta que exista y tenga espacio.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>No se puede leer {path}: {reason}.</translation>
    </message>
    <message>
        <source>it has {size} bytes, not {pinned}</source>
        <translation>tiene {size} bytes, no {pinned}</translation>
    </message>
    <message>
        <source>its hash differs</source>
        <translation>su hash es distinto</translation>
    </message>
    <message>
        <source>Run: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</source>
        <translation>Ejecute: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</translation>
    </message>
    <message>
        <source>{libraries}: {effect}.</source>
        <translation>{libraries}: {effect}.</translation>
    </message>
    <message>
        <source>The model {name} cannot be written to {root}: {reason}.</source>
        <translation>No se puede guardar el modelo {name} en {root}: {reason}.</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} changed or went missing.</source>
        <translation>El modelo {name} está dañado. Archivos que han cambiado o faltan: {files}.</translation>
    </message>
    <message>
        <source>A model called {name} is already installed.</source>
        <translation>Ya hay instalado un modelo llamado {name}.</translation>
    </message>
    <message>
        <source>The model in {folder} was installed by a newer Tolka.</source>
        <translation>El modelo de {folder} se instaló con una versión más reciente de Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model and install it again.</source>
        <translation>Actualice Tolka, o quite el modelo y vuelva a instalarlo.</translation>
    </message>
    <message>
        <source>The speech model in {folder} is damaged.</source>
        <translation>El modelo de voz de {folder} está dañado.</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Live session</source>
        <translation>Sesión en vivo</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Con correcciones</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>Past work</source>
        <translation>Trabajos anteriores</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Con correcciones</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Video with subtitles…</source>
        <translation>Video con subtítulos…</translation>
    </message>
    <message>
        <source>Word document…</source>
        <translation>Documento de Word…</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcripción</translation>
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
        <translation>Transcripción con {language}</translation>
    </message>
    <message>
        <source>Original with {language}</source>
        <translation>Original con {language}</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Documento de Word (*.docx)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texto sin formato (*.txt)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>Subtítulos SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>Subtítulos WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON con tiempos por palabra (*.json)</translation>
    </message>
    <message>
        <source>Who spoke when (*.rttm)</source>
        <translation>Quién habló y cuándo (*.rttm)</translation>
    </message>
    <message>
        <source>SubStation Alpha subtitles (*.{suffix})</source>
        <translation>Subtítulos SubStation Alpha (*.{suffix})</translation>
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
        <translation>Esperando su respuesta sobre la descarga</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>Ya estaba hecho</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Places to check in Review: {count}</source>
        <translation>Puntos por comprobar en Revisión: {count}</translation>
    </message>
    <message>
        <source>Ready for Review</source>
        <translation>Listo para Revisión</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Add folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Drop recordings or documents here</source>
        <translation>Suelte aquí grabaciones o documentos</translation>
    </message>
    <message>
        <source>Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, e-book, web and subtitle files are translated. Scans and photos are read.</source>
        <translation>El audio y el video se convierten en texto y subtítulos. Se traducen archivos de Word, PowerPoint, Excel y PDF, libros electrónicos, páginas web y subtítulos. Se leen escaneos y fotos.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Elegir archivos…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Probar un ejemplo</translation>
    </message>
    <message>
        <source>Add recordings or documents</source>
        <translation>Añadir grabaciones o documentos</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Añadir una carpeta</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Vigilar una carpeta</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>Vigilando {folder}</translation>
    </message>
    <message>
        <source>Each new file is added as soon as it has been saved completely.</source>
        <translation>Cada archivo nuevo se añade en cuanto termina de guardarse.</translation>
    </message>
    <message>
        <source>Details for {name}</source>
        <translation>Detalles de {name}</translation>
    </message>
    <message>
        <source>{name} has corrections. Start over?</source>
        <translation>{name} tiene correcciones. ¿Empezar de cero?</translation>
    </message>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>%n de estos archivos tiene correcciones. ¿Empezar de cero?</numerusform>
            <numerusform>%n de estos archivos tienen correcciones. ¿Empezar de cero?</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de vigilar</translation>
    </message>
    <message>
        <source>The new text and files will not have them. The corrected text is kept as an earlier version, which you can restore in the Library.</source>
        <translation>El texto y los archivos nuevos no las tendrán. El texto corregido se conserva como versión anterior, que puede restaurar en la Biblioteca.</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>Conservar mi texto</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>The list of files is damaged.</source>
        <translation>La lista de archivos está dañada.</translation>
    </message>
    <message>
        <source>There is nothing to do in that folder.</source>
        <translation>No hay nada que hacer en esa carpeta.</translation>
    </message>
    <message>
        <source>It holds no recording or document of a kind that Tolka reads.</source>
        <translation>No contiene grabaciones ni documentos de un tipo que Tolka lea.</translation>
    </message>
    <message>
        <source>{path} could not be opened.</source>
        <translation>No se pudo abrir {path}.</translation>
    </message>
    <message>
        <source>It may have been moved, or no program is set to open this kind of file.</source>
        <translation>Puede que se haya movido o que no haya ningún programa asignado para abrir este tipo de archivo.</translation>
    </message>
    <message>
        <source>The sample cannot be copied to {path}.</source>
        <translation>No se puede copiar el ejemplo en {path}.</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Compruebe que hay espacio en el disco.</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar y reemplazar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras enteras</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Where to replace</source>
        <translation>Dónde reemplazar</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>{place} of {total}</source>
        <translation>{place} de {total}</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>Resultados: {count}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin resultados</translation>
    </message>
</context>
<context>
    <name>FrameRateDialog</name>
    <message>
        <source>This video has {rate:.5g} frames a second.</source>
        <translation>Este video tiene {rate:.5g} fotogramas por segundo.</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Hechos para</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>To play at</source>
        <translation>Para reproducir a</translation>
    </message>
</context>
<context>
    <name>Glossaries</name>
    <message>
        <source>My glossary</source>
        <translation>Mi glosario</translation>
    </message>
    <message>
        <source>Unnamed glossary {key}</source>
        <translation>Glosario sin nombre {key}</translation>
    </message>
</context>
<context>
    <name>GlossaryChoice</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Your own names and terms, and how to translate them. Glossaries are made in Settings, and also apply to typed text and live captions.</source>
        <translation>Sus propios nombres y términos, y cómo traducirlos. Los glosarios se crean en Ajustes y se aplican también al texto que escriba y a los subtítulos en vivo.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>GlossaryEditor</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>New glossary</source>
        <translation>Nuevo glosario</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Only into (language)</source>
        <translation>Solo al (idioma)</translation>
    </message>
    <message>
        <source>A term with no translation is kept as it is, such as a surname. Transcription also expects these spellings.</source>
        <translation>Un término sin traducción se deja tal cual, como un apellido. La transcripción también tiene en cuenta estas grafías.</translation>
    </message>
    <message>
        <source>Remove term</source>
        <translation>Quitar término</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Glossary terms</source>
        <translation>Términos del glosario</translation>
    </message>
    <message>
        <source>Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>Glosarios (*.csv *.tsv *.txt *.xlsx);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>Importar un glosario</translation>
    </message>
    <message>
        <source>Term ({language})</source>
        <translation>Término ({language})</translation>
    </message>
</context>
<context>
    <name>GlossaryList</name>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Your glossaries</source>
        <translation>Sus glosarios</translation>
    </message>
    <message>
        <source>Names to keep, and terms to translate your way. Choose one on the Files page.</source>
        <translation>Nombres que conservar y términos que traducir a su manera. Elija uno en la página Archivos.</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nuevo…</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>No se puede leer su archivo</translation>
    </message>
    <message>
        <source>Terms: {count}</source>
        <translation>Términos: {count}</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Change its terms or its name</source>
        <translation>Cambiar sus términos o su nombre</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Se ha exportado.</translation>
    </message>
    <message>
        <source>Delete the glossary “{name}”?</source>
        <translation>¿Eliminar el glosario «{name}»?</translation>
    </message>
    <message>
        <source>Its terms cannot be brought back, unless you export them first. Files that are waiting with it are done without a glossary.</source>
        <translation>Sus términos no se podrán recuperar, salvo que los exporte antes. Los archivos en espera que lo usan se procesarán sin glosario.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Show folder</source>
        <translation>Mostrar carpeta</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>The library, the file list, unfinished work, the log: {size}. Corrected work stays until you delete it.</source>
        <translation>La biblioteca, la lista de archivos, el trabajo sin terminar y el registro: {size}. El trabajo corregido se conserva hasta que usted lo elimine.</translation>
    </message>
    <message>
        <source>The library is emptied, with its live sessions and any corrections made in Review. Your files, results, models, glossaries, translation memory and settings stay.</source>
        <translation>Se vacía la biblioteca, con sus sesiones en vivo y las correcciones hechas en Revisión. Se conservan sus archivos, resultados, modelos, glosarios, memoria de traducción y ajustes.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>¿Borrar el historial?</translation>
    </message>
    <message>
        <source>These have corrections, which cannot be brought back: {names}.</source>
        <translation>Estos trabajos tienen correcciones que no se podrán recuperar: {names}.</translation>
    </message>
    <message>
        <source>Clear the history, with your corrections?</source>
        <translation>¿Borrar el historial, con sus correcciones?</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then clear the history.</source>
        <translation>Espere a que termine o cancele el trabajo antes de borrar el historial.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka sigue trabajando.</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>Se ha borrado el historial.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>Importar un modelo</translation>
    </message>
    <message>
        <source>Model to import</source>
        <translation>Modelo para importar</translation>
    </message>
    <message>
        <source>A file, a folder, or a model&apos;s address on Hugging Face</source>
        <translation>Un archivo, una carpeta o la dirección de un modelo en Hugging Face</translation>
    </message>
    <message>
        <source>Its own name</source>
        <translation>Su nombre original</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Add the models that Tolka has saved on another computer, or a model that you have downloaded yourself. Tolka can use Whisper, Parakeet, M2M-100, SMALL-100 and T5 models, such as one that was trained further for your language.</source>
        <translation>Añada los modelos que Tolka haya guardado en otro equipo o un modelo que usted haya descargado. Tolka puede usar modelos Whisper, Parakeet, M2M-100, SMALL-100 y T5, por ejemplo, uno con entrenamiento adicional para su idioma.</translation>
    </message>
    <message>
        <source>Needed only for a SMALL-100 or M2M-100 translator.</source>
        <translation>Solo hace falta para un traductor SMALL-100 o M2M-100.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basado en</translation>
    </message>
    <message>
        <source>Choose a file of models</source>
        <translation>Elegir un archivo de modelos</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>Elegir la carpeta de un modelo</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <translation>afrikáans</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>amárico</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>árabe</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>asamés</translation>
    </message>
    <message>
        <source>Asturian</source>
        <translation>asturiano</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>azerbaiyano</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>baskir</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>bielorruso</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>búlgaro</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>bengalí</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>tibetano</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>bretón</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>bosnio</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>catalán</translation>
    </message>
    <message>
        <source>Cebuano</source>
        <translation>cebuano</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>checo</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>galés</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>danés</translation>
    </message>
    <message>
        <source>German</source>
        <translation>alemán</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>griego</translation>
    </message>
    <message>
        <source>English</source>
        <translation>inglés</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>español</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>estonio</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>euskera</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>persa</translation>
    </message>
    <message>
        <source>Fula</source>
        <translation>fula</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>finés</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>feroés</translation>
    </message>
    <message>
        <source>French</source>
        <translation>francés</translation>
    </message>
    <message>
        <source>Western Frisian</source>
        <translation>frisón occidental</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>irlandés</translation>
    </message>
    <message>
        <source>Scottish Gaelic</source>
        <translation>gaélico escocés</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>gallego</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>guyaratí</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>hausa</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>hawaiano</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>hebreo</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>hindi</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>croata</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>criollo haitiano</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>húngaro</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>armenio</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>indonesio</translation>
    </message>
    <message>
        <source>Igbo</source>
        <translation>igbo</translation>
    </message>
    <message>
        <source>Ilocano</source>
        <translation>ilocano</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>islandés</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italiano</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>japonés</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>javanés</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>georgiano</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>kazajo</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>jemer</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>canarés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>coreano</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latín</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>luxemburgués</translation>
    </message>
    <message>
        <source>Ganda</source>
        <translation>ganda</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>lingala</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>lao</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>lituano</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>letón</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>malgache</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>maorí</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>macedonio</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>malayálam</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>mongol</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>maratí</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>malayo</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>maltés</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>birmano</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>nepalí</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>neerlandés</translation>
    </message>
    <message>
        <source>Norwegian Nynorsk</source>
        <translation>noruego nynorsk</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>noruego</translation>
    </message>
    <message>
        <source>Northern Sotho</source>
        <translation>sotho septentrional</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>occitano</translation>
    </message>
    <message>
        <source>Odia</source>
        <translation>oriya</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>panyabí</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>polaco</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>pastún</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>portugués</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>rumano</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>ruso</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>sánscrito</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>sindi</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>cingalés</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>eslovaco</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>esloveno</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>shona</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>somalí</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>albanés</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>serbio</translation>
    </message>
    <message>
        <source>Swati</source>
        <translation>suazi</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>sundanés</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>sueco</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>suajili</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>tamil</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>telugu</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>tayiko</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>tailandés</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>turcomano</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>tagalo</translation>
    </message>
    <message>
        <source>Tswana</source>
        <translation>setsuana</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>turco</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>tártaro</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ucraniano</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>urdu</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>uzbeko</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>vietnamita</translation>
    </message>
    <message>
        <source>Wolof</source>
        <translation>wólof</translation>
    </message>
    <message>
        <source>Xhosa</source>
        <translation>xhosa</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>yidis</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>yoruba</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>cantonés</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>chino</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>chino (simplificado)</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>chino (tradicional)</translation>
    </message>
    <message>
        <source>Zulu</source>
        <translation>zulú</translation>
    </message>
</context>
<context>
    <name>LanguageAdder</name>
    <message>
        <source>Language of scans</source>
        <translation>Idioma de los escaneos</translation>
    </message>
    <message>
        <source>Choose a language</source>
        <translation>Elegir un idioma</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Install the language</source>
        <translation>Instalar el idioma</translation>
    </message>
    <message>
        <source>Each is downloaded when a page needs it, under the Apache-2.0 licence.</source>
        <translation>Cada uno se descarga cuando una página lo necesita, con la licencia Apache-2.0.</translation>
    </message>
    <message>
        <source>On this computer already: {languages}</source>
        <translation>Ya en este equipo: {languages}</translation>
    </message>
</context>
<context>
    <name>LanguageList</name>
    <message>
        <source>Search languages</source>
        <translation>Buscar idiomas</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>No such language</source>
        <translation>No se encontró el idioma</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Todos los idiomas</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>The language changes when the window is opened again.</source>
        <translation>El idioma cambiará al volver a abrir la ventana.</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>Reabrir ahora</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual que el sistema</translation>
    </message>
    <message>
        <source>Every language but English is machine-written.</source>
        <translation>Salvo el inglés, todos los idiomas son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Language of this window</source>
        <translation>Idioma de esta ventana</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Search names and text</source>
        <translation>Buscar en nombres y texto</translation>
    </message>
    <message>
        <source>Corrected work and live sessions stay until you delete them. Other text is forgotten once the files written from it are gone.</source>
        <translation>El trabajo corregido y las sesiones en vivo se conservan hasta que usted los elimine. Los demás textos se descartan cuando ya no existen los archivos creados a partir de ellos.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Aún no hay nada</translation>
    </message>
    <message>
        <source>Transcripts, translated documents and live sessions gather here.</source>
        <translation>Aquí se reúnen las transcripciones, los documentos traducidos y las sesiones en vivo.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Probar un ejemplo</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>Resultados: {count}</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>{count} en total</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin resultados</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Split at the cursor</source>
        <translation>Dividir en el cursor</translation>
    </message>
    <message>
        <source>Merge lines</source>
        <translation>Unir líneas</translation>
    </message>
    <message>
        <source>Insert a line below</source>
        <translation>Insertar línea debajo</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>Insertar línea encima</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>Eliminar líneas</translation>
    </message>
    <message>
        <source>Copy as a quote</source>
        <translation>Copiar como cita</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin, and split.</source>
        <translation>Ponga el cursor donde deba empezar la nueva línea y divida.</translation>
    </message>
    <message>
        <source>Deleted a line.</source>
        <translation>Se eliminó una línea.</translation>
    </message>
    <message>
        <source>Lines deleted: {count}.</source>
        <translation>Líneas eliminadas: {count}.</translation>
    </message>
    <message>
        <source>Copied: {text}</source>
        <translation>Copiado: {text}</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message>
        <source>Doubtful: {words}</source>
        <translation>Dudoso: {words}</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcripción</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Characters in the widest line</source>
        <translation>Caracteres de la línea más larga</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Caracteres por segundo</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>Reproducir esta línea</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>It cannot be played, but its text can still be corrected.</source>
        <translation>No se puede reproducir, pero aún se puede corregir su texto.</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Start or stop</source>
        <translation>Iniciar o detener</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>Sesiones anteriores</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Look for microphones again</source>
        <translation>Volver a buscar micrófonos</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar idioma</translation>
    </message>
    <message>
        <source>Language spoken</source>
        <translation>Idioma hablado</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traducir a</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Sin traducción</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Subtítulos</translation>
    </message>
    <message>
        <source>Press Start, and what is said appears here.</source>
        <translation>Presione Iniciar y lo que se diga aparecerá aquí.</translation>
    </message>
    <message>
        <source>Keep the sound</source>
        <translation>Guardar el sonido</translation>
    </message>
    <message>
        <source>Record the session, so that you can play it and transcribe it again later</source>
        <translation>Grabar la sesión para poder reproducirla y volver a transcribirla más tarde</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Abrir en Revisión</translation>
    </message>
    <message>
        <source>Floating captions</source>
        <translation>Subtítulos flotantes</translation>
    </message>
    <message>
        <source>Show the captions above all other windows</source>
        <translation>Mostrar los subtítulos sobre todas las demás ventanas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Volver a buscar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
</context>
<context>
    <name>Locating</name>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Where is {name} now?</source>
        <translation>¿Dónde está ahora {name}?</translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message>
        <source>Translation memory</source>
        <translation>Memoria de traducción</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the translation memory</source>
        <translation>Buscar en la memoria de traducción</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Vaciar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Se ha exportado.</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>No hay nada con estas palabras.</translation>
    </message>
    <message>
        <source>Empty. Correct a translation in Review, or import a TMX file.</source>
        <translation>Está vacía. Corrija una traducción en Revisión o importe un archivo TMX.</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>Importando {name}…</translation>
    </message>
    <message>
        <source>The newest {shown} of {total}. Search to find others.</source>
        <translation>Las {shown} más recientes de {total}. Busque para encontrar otras.</translation>
    </message>
    <message>
        <source>Entries: {count}. Double-click one to change it.</source>
        <translation>Entradas: {count}. Haga doble clic en una para cambiarla.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>¿Eliminar %n entrada?</numerusform>
            <numerusform>¿Eliminar %n entradas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this entry?</source>
        <translation>¿Eliminar esta entrada?</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Eliminarlas</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminarla</translation>
    </message>
    <message>
        <source>Clear the whole translation memory?</source>
        <translation>¿Vaciar toda la memoria de traducción?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>This cannot be undone. Your corrected files stay as they are.</source>
        <translation>Esto no se puede deshacer. Sus archivos corregidos se quedan como están.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx *.TMX);;All files (*)</source>
        <translation>Memorias de traducción (*.tmx *.TMX);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx)</source>
        <translation>Memorias de traducción (*.tmx)</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}.</source>
        <translation>Añadidas: {added}. Ya existentes: {known}.</translation>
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
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificada</translation>
    </message>
    <message>
        <source>A newer translation of this sentence is used instead.</source>
        <translation>En su lugar se usa una traducción más reciente de esta frase.</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Reemplazada</translation>
    </message>
</context>
<context>
    <name>MemoryRow</name>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>A sentence that you corrected or confirmed is used when it comes again.</source>
        <translation>Una frase que usted haya corregido o confirmado se usa cuando vuelve a aparecer.</translation>
    </message>
    <message>
        <source>Remember my corrections</source>
        <translation>Recordar mis correcciones</translation>
    </message>
</context>
<context>
    <name>MemoryTable</name>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>&amp;Abrir archivos…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir &amp;carpeta…</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>&amp;Vigilar una carpeta…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation>Probar el &amp;ejemplo</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>A&amp;justes</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>Ce&amp;rrar ventana</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>Mostrar el &amp;registro</translation>
    </message>
    <message>
        <source>&amp;About Tolka</source>
        <translation>&amp;Acerca de Tolka</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tolka works with models that stay on this computer. Choose which to use:</source>
        <translation>Tolka trabaja con modelos que se quedan en este equipo. Elija cuáles usar:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>For turning speech into text</source>
        <translation>Para convertir voz en texto</translation>
    </message>
    <message>
        <source>For translating</source>
        <translation>Para traducir</translation>
    </message>
    <message>
        <source>For summaries</source>
        <translation>Para resumir</translation>
    </message>
    <message>
        <source>For telling speakers apart</source>
        <translation>Para distinguir hablantes</translation>
    </message>
    <message>
        <source>For reading scans and photos</source>
        <translation>Para leer escaneos y fotos</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Recomendado para el {language}</translation>
    </message>
    <message>
        <source>Leave out for now</source>
        <translation>Omitir por ahora</translation>
    </message>
    <message>
        <source>“Retry” adds it later</source>
        <translation>«Reintentar» lo añade más tarde</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>Ya instalado</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>Descargarlo</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>Licencia {licence}</translation>
    </message>
    <message>
        <source>This can be done without a download</source>
        <translation>Esto se puede hacer sin descargar nada</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>ModelRow</name>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} en disco</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>{size} de descarga</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>Licencia {licence}</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Recomendado para el {language}</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>Reinstalar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Its files are intact, and it passed its test.</source>
        <translation>Sus archivos están intactos y superó la prueba.</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Se puede volver a descargar.</translation>
    </message>
    <message>
        <source>Remove the model {name}?</source>
        <translation>¿Quitar el modelo {name}?</translation>
    </message>
    <message>
        <source>To use it again, you will have to import it again.</source>
        <translation>Para volver a usarlo, tendrá que importarlo de nuevo.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Quitando…</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Quickest</source>
        <translation>El más rápido</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Most languages</source>
        <translation>Más idiomas</translation>
    </message>
    <message>
        <source>Very accurate, but slow</source>
        <translation>Muy preciso, pero lento</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>El más preciso</translation>
    </message>
    <message>
        <source>From English only</source>
        <translation>Solo del inglés</translation>
    </message>
    <message>
        <source>{quality} ({name})</source>
        <translation>{quality} ({name})</translation>
    </message>
    <message>
        <source>Language for scans ({name})</source>
        <translation>Idioma para escaneos ({name})</translation>
    </message>
    <message>
        <source>Model “{name}”</source>
        <translation>Modelo «{name}»</translation>
    </message>
    <message>
        <source>The smallest, and it makes the most mistakes</source>
        <translation>El más pequeño y el que más errores comete</translation>
    </message>
    <message>
        <source>Good for clear speech, and less so for noise</source>
        <translation>Bueno con voz clara, no tanto con ruido</translation>
    </message>
    <message>
        <source>Accurate, and knows about 100 languages</source>
        <translation>Es preciso y conoce unos 100 idiomas</translation>
    </message>
    <message>
        <source>Knows about 100 languages</source>
        <translation>Conoce unos 100 idiomas</translation>
    </message>
    <message>
        <source>Fast too, but only for 25 European languages</source>
        <translation>También es rápido, pero solo para 25 idiomas europeos</translation>
    </message>
    <message>
        <source>Translates between 100 languages</source>
        <translation>Traduce entre 100 idiomas</translation>
    </message>
    <message>
        <source>Translates English into German, French and Romanian</source>
        <translation>Traduce del inglés al alemán, al francés y al rumano</translation>
    </message>
    <message>
        <source>Writes a short summary of a long text</source>
        <translation>Escribe un resumen breve de un texto largo</translation>
    </message>
    <message>
        <source>Tells who says what</source>
        <translation>Distingue quién dice qué</translation>
    </message>
    <message>
        <source>Script and orientation</source>
        <translation>Escritura y orientación</translation>
    </message>
    <message>
        <source>Serbian (Cyrillic)</source>
        <translation>Serbio (cirílico)</translation>
    </message>
    <message>
        <source>Serbian (Latin)</source>
        <translation>Serbio (latino)</translation>
    </message>
    <message>
        <source>Speech model ({name})</source>
        <translation>Modelo de voz ({name})</translation>
    </message>
    <message>
        <source>Translator ({name})</source>
        <translation>Traductor ({name})</translation>
    </message>
    <message>
        <source>Summariser ({name})</source>
        <translation>Modelo de resúmenes ({name})</translation>
    </message>
    <message>
        <source>Speaker model ({name})</source>
        <translation>Modelo de hablantes ({name})</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Save for another computer…</source>
        <translation>Guardar para otro equipo…</translation>
    </message>
    <message>
        <source>Puts the installed models into one file, to import there</source>
        <translation>Reúne los modelos instalados en un archivo para importarlo allí</translation>
    </message>
    <message>
        <source>Models do Tolka&apos;s work. Each is downloaded when it is first needed.</source>
        <translation>Los modelos hacen el trabajo de Tolka. Cada uno se descarga la primera vez que hace falta.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} en disco</translation>
    </message>
    <message>
        <source>Speech into text</source>
        <translation>Voz a texto</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Resúmenes</translation>
    </message>
    <message>
        <source>Languages of scans and photos</source>
        <translation>Idiomas de escaneos y fotos</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañados</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>It is used whenever it is needed.</source>
        <translation>Se usa siempre que hace falta.</translation>
    </message>
    <message>
        <source>Choose “Use” beside it to work with it.</source>
        <translation>Elija «Usar» junto al modelo para trabajar con él.</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Se ha importado.</translation>
    </message>
    <message>
        <source>Save the models for another computer</source>
        <translation>Guardar los modelos para otro equipo</translation>
    </message>
    <message>
        <source>Saving the models…</source>
        <translation>Guardando los modelos…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import” on this page.</source>
        <translation>En el otro equipo, elija «Importar» en esta página.</translation>
    </message>
    <message>
        <source>The models are saved in one file.</source>
        <translation>Los modelos se han guardado en un archivo.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name this session</source>
        <translation>Nombrar esta sesión</translation>
    </message>
    <message>
        <source>Name of the session</source>
        <translation>Nombre de la sesión</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predet.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>PDF with the same layout</source>
        <translation>PDF con el mismo diseño</translation>
    </message>
    <message>
        <source>Word file</source>
        <translation>Archivo de Word</translation>
    </message>
    <message>
        <source>PDFs and scans</source>
        <translation>PDF y escaneos</translation>
    </message>
    <message>
        <source>The kind of file that their translation is saved as.</source>
        <translation>El tipo de archivo en que se guarda su traducción.</translation>
    </message>
    <message>
        <source>Pictures in folders</source>
        <translation>Imágenes en carpetas</translation>
    </message>
    <message>
        <source>Also read the text in a folder&apos;s scans and photos.</source>
        <translation>Leer también el texto de los escaneos y fotos de una carpeta.</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>Ambos idiomas</translation>
    </message>
    <message>
        <source>Keep the original beside its translation.</source>
        <translation>Conservar el original junto a su traducción.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Also write a machine-made summary of each file.</source>
        <translation>Crear también un resumen automático de cada archivo.</translation>
    </message>
    <message>
        <source>Subtitled copy</source>
        <translation>Copia subtitulada</translation>
    </message>
    <message>
        <source>Also copy each video, with a subtitle track for each language.</source>
        <translation>Copiar también cada video, con una pista de subtítulos por idioma.</translation>
    </message>
    <message>
        <source>Straight into English</source>
        <translation>Directo al inglés</translation>
    </message>
    <message>
        <source>Write an English transcript, whatever language is spoken.</source>
        <translation>Crear una transcripción en inglés, se hable el idioma que se hable.</translation>
    </message>
    <message>
        <source>Words to expect</source>
        <translation>Palabras esperadas</translation>
    </message>
    <message>
        <source>Names and spellings in a recording.</source>
        <translation>Nombres y grafías de una grabación.</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>Pista de audio</translation>
    </message>
    <message>
        <source>For a video that has several.</source>
        <translation>Para un video que tenga varias.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Codificación del texto</translation>
    </message>
    <message>
        <source>For text that comes out garbled.</source>
        <translation>Para texto que sale con caracteres extraños.</translation>
    </message>
    <message>
        <source>These apply to the files that you add or retry next.</source>
        <translation>Se aplican a los próximos archivos que añada o reintente.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Tolka captions</source>
        <translation>Subtítulos de Tolka</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Subtítulos</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Original and translation</source>
        <translation>Original y traducción</translation>
    </message>
    <message>
        <source>Original only</source>
        <translation>Solo el original</translation>
    </message>
    <message>
        <source>Translation only</source>
        <translation>Solo la traducción</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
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
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Página {number} de {count}</translation>
    </message>
    <message>
        <source>This does not fit, so a note holds all of it. A shorter wording may fit.</source>
        <translation>No cabe, así que el texto completo va en una nota. Puede que quepa una redacción más corta.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>Recognising the text</source>
        <translation>Reconociendo el texto</translation>
    </message>
    <message>
        <source>Handwriting and blurred print cannot be read.</source>
        <translation>No se puede leer texto escrito a mano ni borroso.</translation>
    </message>
    <message>
        <source>No text was found in the picture.</source>
        <translation>No se encontró texto en la imagen.</translation>
    </message>
    <message>
        <source>Check the marked words against the picture</source>
        <translation>Compare las palabras marcadas con la imagen</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>página {number}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>párrafo {number}</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>diapositiva {number}</translation>
    </message>
    <message>
        <source>body</source>
        <translation>cuerpo</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>marcador</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>gráfico</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>comentario</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comentarios</translation>
    </message>
    <message>
        <source>cross-reference</source>
        <translation>referencia cruzada</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>diagrama</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>dibujo</translation>
    </message>
    <message>
        <source>embedded object</source>
        <translation>objeto incrustado</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>notas al final</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>pie de página</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>notas al pie</translation>
    </message>
    <message>
        <source>form</source>
        <translation>formulario</translation>
    </message>
    <message>
        <source>header</source>
        <translation>encabezado</translation>
    </message>
    <message>
        <source>header or footer</source>
        <translation>encabezado o pie de página</translation>
    </message>
    <message>
        <source>input hint</source>
        <translation>mensaje de entrada</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>picture description</source>
        <translation>descripción de imagen</translation>
    </message>
    <message>
        <source>print header</source>
        <translation>encabezado de impresión</translation>
    </message>
    <message>
        <source>section name</source>
        <translation>nombre de sección</translation>
    </message>
    <message>
        <source>slide layout</source>
        <translation>diseño de diapositiva</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>tabla de contenido</translation>
    </message>
    <message>
        <source>title</source>
        <translation>título</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Position in seconds</source>
        <translation>Posición en segundos</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Text so far</source>
        <translation>Texto hasta ahora</translation>
    </message>
    <message>
        <source>Heard so far in {name}</source>
        <translation>Lo oído hasta ahora en {name}</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Transcribiendo</translation>
    </message>
    <message>
        <source>Telling the speakers apart</source>
        <translation>Distinguiendo a los hablantes</translation>
    </message>
    <message>
        <source>Recognising the text</source>
        <translation>Reconociendo el texto</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>Traduciendo</translation>
    </message>
    <message>
        <source>Waiting for another Tolka that is installing: {model}</source>
        <translation>Esperando a otra instancia de Tolka que está instalando: {model}</translation>
    </message>
    <message>
        <source>Downloading: {model}</source>
        <translation>Descargando: {model}</translation>
    </message>
    <message>
        <source>The server is busy, and has asked Tolka to wait</source>
        <translation>El servidor está ocupado y ha pedido a Tolka que espere</translation>
    </message>
    <message>
        <source>Preparing for this computer: {model}</source>
        <translation>Preparando para este equipo: {model}</translation>
    </message>
    <message>
        <source>Testing: {model}</source>
        <translation>Probando: {model}</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>Componiendo las páginas</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>Resumiendo</translation>
    </message>
    <message>
        <source>Copying the video with its subtitles</source>
        <translation>Copiando el video con sus subtítulos</translation>
    </message>
    <message>
        <source>Comparing the subtitles with the speech</source>
        <translation>Comparando los subtítulos con la voz</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} de {total}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent} %</translation>
    </message>
    <message>
        <source>about {s} s left</source>
        <translation>restante: aprox. {s} s</translation>
    </message>
    <message>
        <source>about {h} h {m} min left</source>
        <translation>restante: aprox. {h} h {m} min</translation>
    </message>
    <message>
        <source>about {m} min left</source>
        <translation>restante: aprox. {m} min</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Cancel all</source>
        <translation>Cancelar todo</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>Quitar terminados</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>Listos: {done} de {total}</translation>
    </message>
    <message>
        <source>{count} partly done</source>
        <translation>{count} a medias</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>{count} con error</translation>
    </message>
</context>
<context>
    <name>QueueRunner</name>
    <message>
        <source>Its glossary has been deleted, so it is done without one.</source>
        <translation>Su glosario se ha eliminado, así que se procesa sin glosario.</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Live session, {date}</source>
        <translation>Sesión en vivo, {date}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Aún no hay nada que revisar</translation>
    </message>
    <message>
        <source>When a file is done, open it here to listen, search and correct it.</source>
        <translation>Cuando un archivo esté listo, ábralo aquí para escucharlo, buscar en él y corregirlo.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Probar un ejemplo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Translation to show</source>
        <translation>Traducción que se muestra</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
    <message>
        <source>The text of {name} is no longer stored.</source>
        <translation>El texto de {name} ya no está guardado.</translation>
    </message>
    <message>
        <source>To review it, choose “Start over” on the Files page.</source>
        <translation>Para revisarlo, elija «Empezar de cero» en la página Archivos.</translation>
    </message>
    <message>
        <source>{name} is no longer in {folder}.</source>
        <translation>{name} ya no está en {folder}.</translation>
    </message>
    <message>
        <source>Its text can still be corrected.</source>
        <translation>Aún se puede corregir su texto.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Guardado como {name}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Reemplazar archivos existentes</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>SavedSessions</name>
    <message>
        <source>Nothing has been saved yet</source>
        <translation>Aún no se ha guardado nada</translation>
    </message>
    <message>
        <source>Delete this session…</source>
        <translation>Eliminar esta sesión…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>Transcripción…</translation>
    </message>
    <message>
        <source>Damaged lines are left out: {count}.</source>
        <translation>Líneas dañadas que se omiten: {count}.</translation>
    </message>
    <message>
        <source>What is left of them is in {path}.</source>
        <translation>Lo que queda de ellas está en {path}.</translation>
    </message>
    <message>
        <source>Translation into {language}…</source>
        <translation>Traducción al {language}…</translation>
    </message>
    <message>
        <source>Transcript with {language}…</source>
        <translation>Transcripción con {language}…</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>Sonido (*.wav)</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Sonido…</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texto sin formato (*.txt)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Documento de Word (*.docx)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>Subtítulos SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>Subtítulos WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON con tiempos por palabra (*.json)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Se ha exportado.</translation>
    </message>
    <message>
        <source>Delete the session “{name}”?</source>
        <translation>¿Eliminar la sesión «{name}»?</translation>
    </message>
    <message>
        <source>Its text, its corrections and any sound kept with it cannot be brought back.</source>
        <translation>Su texto, sus correcciones y el sonido que se haya guardado con ella no se podrán recuperar.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Other wordings</source>
        <translation>Alternativas</translation>
    </message>
    <message>
        <source>Remember this sentence</source>
        <translation>Recordar esta frase</translation>
    </message>
    <message>
        <source>There is no translation here to remember.</source>
        <translation>Aquí no hay ninguna traducción que recordar.</translation>
    </message>
    <message>
        <source>It is in the translation memory.</source>
        <translation>Está en la memoria de traducción.</translation>
    </message>
</context>
<context>
    <name>SessionBar</name>
    <message>
        <source>Transcribe all again</source>
        <translation>Retranscribir todo</translation>
    </message>
    <message>
        <source>The sound of this session was in {path}, which has been moved or changed.</source>
        <translation>El sonido de esta sesión estaba en {path}, que se ha movido o modificado.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept, so it cannot be played.</source>
        <translation>No se guardó el sonido de esta sesión, así que no se puede reproducir.</translation>
    </message>
    <message>
        <source>Transcribed again with {model}.</source>
        <translation>Transcrita de nuevo con {model}.</translation>
    </message>
    <message>
        <source>These are the live captions. A slower model can make fewer errors.</source>
        <translation>Estos son los subtítulos en vivo. Un modelo más lento puede cometer menos errores.</translation>
    </message>
    <message>
        <source>{model} (recommended)</source>
        <translation>{model} (recomendado)</translation>
    </message>
    <message>
        <source>Download: {size}</source>
        <translation>Descarga: {size}</translation>
    </message>
    <message>
        <source>Transcribe this session again?</source>
        <translation>¿Volver a transcribir esta sesión?</translation>
    </message>
    <message>
        <source>The new text starts without your corrections. The corrected text is kept: “Versions” in the Library brings it back.</source>
        <translation>El texto nuevo empieza sin sus correcciones. El texto corregido se conserva: puede recuperarlo con «Versiones» en la Biblioteca.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Retranscribir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The earlier text is kept: “Versions” in the Library brings it back.</source>
        <translation>El texto anterior se conserva: puede recuperarlo con «Versiones» en la Biblioteca.</translation>
    </message>
    <message>
        <source>The live session has been transcribed again.</source>
        <translation>La sesión en vivo se ha transcrito de nuevo.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Glossaries</source>
        <translation>Glosarios</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>Memoria de traducción</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Subtítulos</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacidad</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>Precisa</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>Modelo de voz</translation>
    </message>
    <message>
        <source>Live captions model</source>
        <translation>Modelo de subtítulos en vivo</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>Modelo de traducción</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Turns recordings into text. The Models page describes each one.</source>
        <translation>Convierte las grabaciones en texto. La página Modelos describe cada uno.</translation>
    </message>
    <message>
        <source>Choose a quicker one if captions fall behind.</source>
        <translation>Elija uno más rápido si los subtítulos se retrasan.</translation>
    </message>
    <message>
        <source>For files, typed text and live captions.</source>
        <translation>Para archivos, texto que escriba y subtítulos en vivo.</translation>
    </message>
    <message>
        <source>“Fast” takes less time, and makes a few more mistakes.</source>
        <translation>«Rápida» tarda menos y comete algunos errores más.</translation>
    </message>
    <message>
        <source>{model} (not downloaded)</source>
        <translation>{model} (sin descargar)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Save results in</source>
        <translation>Guardar resultados en</translation>
    </message>
    <message>
        <source>Transcript formats</source>
        <translation>Formatos de transcripción</translation>
    </message>
    <message>
        <source>Documents keep their own format.</source>
        <translation>Los documentos conservan su formato.</translation>
    </message>
    <message>
        <source>The folder of each original</source>
        <translation>La carpeta de cada original</translation>
    </message>
    <message>
        <source>A transcript needs at least one format.</source>
        <translation>Una transcripción necesita al menos un formato.</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>Caracteres por línea</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Líneas por subtítulo</translation>
    </message>
    <message>
        <source>Longest time on screen, in seconds</source>
        <translation>Tiempo máximo en pantalla, en segundos</translation>
    </message>
    <message>
        <source>Shortest time on screen, in seconds</source>
        <translation>Tiempo mínimo en pantalla, en segundos</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>Según idioma</translation>
    </message>
    <message>
        <source>Faster subtitles are marked in Review. “By language” means 20, but 9 in Chinese, 7 in Japanese and 12 in Korean.</source>
        <translation>Los subtítulos más rápidos se marcan en Revisión. «Según idioma» equivale a 20, pero a 9 en chino, 7 en japonés y 12 en coreano.</translation>
    </message>
    <message>
        <source>Take the first guess</source>
        <translation>Tomar la primera opción</translation>
    </message>
    <message>
        <source>Compare several guesses</source>
        <translation>Comparar varias opciones</translation>
    </message>
    <message>
        <source>Avoid repeating words</source>
        <translation>Evitar repetir palabras</translation>
    </message>
    <message>
        <source>How speech is worked out</source>
        <translation>Método de reconocimiento</translation>
    </message>
    <message>
        <source>“Automatic” goes by “Quality”, and suits nearly every recording.</source>
        <translation>«Automático» se guía por «Calidad» y sirve para casi cualquier grabación.</translation>
    </message>
    <message>
        <source>Do the work on</source>
        <translation>Procesar con</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>Núcleos del procesador que se usan</translation>
    </message>
    <message>
        <source>Reading speed, in characters a second</source>
        <translation>Velocidad de lectura, en caracteres por segundo</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>Trabajar sin conexión</translation>
    </message>
    <message>
        <source>Tolka connects only to download models. This forbids even that.</source>
        <translation>Tolka solo se conecta para descargar modelos. Esta opción impide incluso eso.</translation>
    </message>
    <message>
        <source>Never connect</source>
        <translation>No conectarse nunca</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual que el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Tarjeta gráfica</translation>
    </message>
    <message>
        <source>NVIDIA graphics card, for translation</source>
        <translation>Tarjeta gráfica NVIDIA, para traducir</translation>
    </message>
    <message>
        <source>Takes effect when Tolka next starts.</source>
        <translation>Se aplica la próxima vez que se inicie Tolka.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The settings were saved by a newer version of Tolka.</source>
        <translation>Los ajustes se guardaron con una versión más reciente de Tolka.</translation>
    </message>
    <message>
        <source>The settings could not be read ({reason}).</source>
        <translation>No se pudieron leer los ajustes ({reason}).</translation>
    </message>
    <message>
        <source>The settings have no version number.</source>
        <translation>Los ajustes no tienen número de versión.</translation>
    </message>
    <message>
        <source>The defaults are in use. The old file is kept as {path}.</source>
        <translation>Se usan los valores predeterminados. El archivo anterior se conserva como {path}.</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {reason}.</source>
        <translation>No se pueden guardar los ajustes: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to {path}.</source>
        <translation>Compruebe que hay espacio en el disco y que tiene permiso para escribir en {path}.</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>To the playhead</source>
        <translation>A la posición actual</translation>
    </message>
    <message>
        <source>So that the current subtitle starts at the playhead</source>
        <translation>Para que el subtítulo actual empiece en la posición de reproducción</translation>
    </message>
    <message>
        <source>Below zero, they come earlier.</source>
        <translation>Con un valor negativo, aparecen antes.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Your words stay on this computer.</source>
        <translation>Sus palabras se quedan en este equipo.</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>Tolka is already running but does not answer.</source>
        <translation>Tolka ya se está ejecutando, pero no responde.</translation>
    </message>
    <message>
        <source>Close it, or end its process, and start Tolka again.</source>
        <translation>Cierre el programa o finalice su proceso y vuelva a iniciar Tolka.</translation>
    </message>
</context>
<context>
    <name>SpeakerMenu</name>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
    <message>
        <source>Give to {name}</source>
        <translation>Asignar a {name}</translation>
    </message>
    <message>
        <source>Give to a new speaker…</source>
        <translation>Asignar a un nuevo hablante…</translation>
    </message>
    <message>
        <source>Give to nobody</source>
        <translation>No asignar a nadie</translation>
    </message>
    <message>
        <source>Rename {name}…</source>
        <translation>Renombrar a {name}…</translation>
    </message>
    <message>
        <source>{name} into</source>
        <translation>{name} con</translation>
    </message>
    <message>
        <source>Rename {name} in every line</source>
        <translation>Renombrar a {name} en todas las líneas</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Find speakers again</source>
        <translation>Volver a detectar hablantes</translation>
    </message>
    <message>
        <source>Find speakers</source>
        <translation>Detectar hablantes</translation>
    </message>
    <message>
        <source>Who says the selected lines?</source>
        <translation>¿Quién dice las líneas seleccionadas?</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Loudness of the input</source>
        <translation>Volumen de la entrada</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>No está escuchando</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Listening. Nobody is speaking</source>
        <translation>Escuchando. Nadie está hablando</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Escuchando</translation>
    </message>
    <message>
        <source>No sound. The input is muted, or nothing is playing</source>
        <translation>Sin sonido. La entrada está silenciada o no se reproduce nada</translation>
    </message>
    <message>
        <source>{state}  ·  Captions are {seconds} s behind</source>
        <translation>{state}  ·  Los subtítulos llevan {seconds} s de retraso</translation>
    </message>
    <message>
        <source>The input has stopped delivering sound</source>
        <translation>La entrada ha dejado de enviar sonido</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Finishing the last words…</source>
        <translation>Terminando las últimas palabras…</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>First point</source>
        <translation>Primer punto</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Segundo punto</translation>
    </message>
    <message>
        <source>is at</source>
        <translation>está en</translation>
    </message>
    <message>
        <source>belongs at</source>
        <translation>debe ir en</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>For each point, select a subtitle, click on the waveform where it should start, and choose “Take”. Or type the times.</source>
        <translation>Para cada punto, seleccione un subtítulo, haga clic en la forma de onda donde deba empezar y elija «Tomar». O escriba los tiempos.</translation>
    </message>
</context>
<context>
    <name>Suggesting</name>
    <message>
        <source>Other wordings</source>
        <translation>Alternativas</translation>
    </message>
</context>
<context>
    <name>SuggestionDelegate</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Memory {percent}%</source>
        <translation>Memoria {percent} %</translation>
    </message>
    <message>
        <source>Was: {words}.</source>
        <translation>Antes: {words}.</translation>
    </message>
    <message>
        <source>Now: {words}.</source>
        <translation>Ahora: {words}.</translation>
    </message>
</context>
<context>
    <name>SuggestionPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Usar la sugerencia</translation>
    </message>
    <message>
        <source>Close suggestions</source>
        <translation>Cerrar sugerencias</translation>
    </message>
    <message>
        <source>Looking for other wordings…</source>
        <translation>Buscando alternativas…</translation>
    </message>
    <message>
        <source>Similar in the translation memory</source>
        <translation>Similares en la memoria de traducción</translation>
    </message>
    <message>
        <source>Click a wording, or begin the sentence another way.</source>
        <translation>Haga clic en una alternativa o empiece la frase de otra forma.</translation>
    </message>
    <message>
        <source>The model has no other wording.</source>
        <translation>El modelo no tiene otras alternativas.</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Something went wrong inside Tolka ({error}).</source>
        <translation>Se produjo un error interno en Tolka ({error}).</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, report it with the log from the Help menu.</source>
        <translation>Vuelva a intentarlo. Si sigue ocurriendo, notifíquelo y adjunte el registro del menú Ayuda.</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>Swap languages</source>
        <translation>Intercambiar idiomas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar idioma</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traducir a</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Type or paste text, or paste a picture</source>
        <translation>Escriba o pegue texto, o pegue una imagen</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Characters: {count}</source>
        <translation>Caracteres: {count}</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (detectado)</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>Traduciendo…</translation>
    </message>
    <message>
        <source>The translation model cannot translate the other way.</source>
        <translation>El modelo de traducción no puede traducir en sentido inverso.</translation>
    </message>
    <message>
        <source>Waiting for the translation model</source>
        <translation>Esperando al modelo de traducción</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>TimingDialog</name>
    <message>
        <source>All subtitles</source>
        <translation>Todos los subtítulos</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>Los seleccionados</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>TimingMenu</name>
    <message>
        <source>Timing</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Terminar aquí</translation>
    </message>
    <message>
        <source>Fit to the sound</source>
        <translation>Sincronizar con el sonido</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>Un fotograma atrás</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>Un fotograma adelante</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Desplazar…</translation>
    </message>
    <message>
        <source>Stretch between two points…</source>
        <translation>Estirar entre dos puntos…</translation>
    </message>
    <message>
        <source>Convert the frame rate…</source>
        <translation>Convertir la velocidad de fotogramas…</translation>
    </message>
    <message>
        <source>Give fast subtitles the free time</source>
        <translation>Dar el tiempo libre a los subtítulos rápidos</translation>
    </message>
    <message>
        <source>Break the lines automatically</source>
        <translation>Poner saltos de línea automáticamente</translation>
    </message>
    <message>
        <source>No subtitle that is too fast has free time beside it.</source>
        <translation>Ningún subtítulo demasiado rápido tiene tiempo libre al lado.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Stretch between two points</source>
        <translation>Estirar entre dos puntos</translation>
    </message>
    <message>
        <source>Convert the frame rate</source>
        <translation>Convertir la velocidad de fotogramas</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Transcript</source>
        <translation>Transcripción</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Subtítulos</translation>
    </message>
    <message>
        <source>Choose the video…</source>
        <translation>Elegir el video…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>No video has this name</source>
        <translation>Ningún video tiene este nombre</translation>
    </message>
    <message>
        <source>{name} lacks your latest changes. Export it again.</source>
        <translation>{name} no tiene sus últimos cambios. Vuelva a exportarlo.</translation>
    </message>
    <message>
        <source>Choose the video</source>
        <translation>Elegir el video</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
</context>
<context>
    <name>WordDialog</name>
    <message>
        <source>Export to Word</source>
        <translation>Exportar a Word</translation>
    </message>
    <message>
        <source>Prose by speaker</source>
        <translation>Párrafos por hablante</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Taken from the file. Check it.</source>
        <translation>Tomada del archivo. Compruébela.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>A table has a time every few lines.</source>
        <translation>La tabla indica el tiempo cada pocas líneas.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Check that its extension is right, or choose “Text encoding” under “More options”.</source>
        <translation>Compruebe que su extensión es correcta o elija «Codificación del texto» en «Más opciones».</translation>
    </message>
    <message>
        <source>The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose “Text encoding” under “More options”.</source>
        <translation>El texto no está en UTF-8 y se leyó como {encoding}. Si las letras se ven mal, elija «Codificación del texto» en «Más opciones».</translation>
    </message>
    <message>
        <source>Choose “Text encoding” under “More options”.</source>
        <translation>Elija «Codificación del texto» en «Más opciones».</translation>
    </message>
    <message>
        <source>Use “Replace existing files”, or choose another output folder.</source>
        <translation>Use «Reemplazar archivos existentes» o elija otra carpeta para los resultados.</translation>
    </message>
    <message>
        <source>Choose one with “Translate into”, or ask for “Summary”.</source>
        <translation>Elija uno en «Traducir a» o active «Resumen».</translation>
    </message>
    <message>
        <source>{name} has several audio tracks ({tracks}), and track {track} was transcribed. Choose another with “Audio track” under “More options”.</source>
        <translation>{name} tiene varias pistas de audio ({tracks}) y se transcribió la pista {track}. Elija otra con «Pista de audio» en «Más opciones».</translation>
    </message>
    <message>
        <source>The Models page shows the other models.</source>
        <translation>La página Modelos muestra los demás modelos.</translation>
    </message>
    <message>
        <source>Choose a translation model in Settings.</source>
        <translation>Elija un modelo de traducción en Ajustes.</translation>
    </message>
    <message>
        <source>Check it on the Models page, and install it again if it is damaged.</source>
        <translation>Compruébelo en la página Modelos y reinstálelo si está dañado.</translation>
    </message>
    <message>
        <source>{remedy} If the language was misjudged, name it with “From”.</source>
        <translation>{remedy} Si el idioma se detectó mal, indíquelo en «Origen».</translation>
    </message>
    <message>
        <source>This was done before with other options ({options}), and its text is used as it is. “Start over” on the Files page does it again.</source>
        <translation>Esto ya se hizo con otras opciones ({options}) y su texto se usa tal cual. Para rehacerlo, elija «Empezar de cero» en la página Archivos.</translation>
    </message>
    <message>
        <source>Or choose “Word file” under “More options”.</source>
        <translation>O elija «Archivo de Word» en «Más opciones».</translation>
    </message>
    <message>
        <source>Switch on “Speakers”.</source>
        <translation>Active «Hablantes».</translation>
    </message>
    <message>
        <source>Choose more formats in Settings.</source>
        <translation>Elija más formatos en Ajustes.</translation>
    </message>
    <message>
        <source>Choose another with “Name”.</source>
        <translation>Elija otro en «Nombre».</translation>
    </message>
    <message>
        <source>The Models page shows which are.</source>
        <translation>La página Modelos muestra cuáles lo están.</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>Quítelo primero o elija otro nombre.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and import it again.</source>
        <translation>Quítelo en la página Modelos y vuelva a importarlo.</translation>
    </message>
    <message>
        <source>Remove it on the Models page and install it again.</source>
        <translation>Quítelo en la página Modelos y vuelva a instalarlo.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Cualquier número</translation>
    </message>
    <message>
        <source>For more languages and better translations, install the translator “Most languages” on the Models page.</source>
        <translation>Para tener más idiomas y mejores traducciones, instale el traductor «Más idiomas» en la página Modelos.</translation>
    </message>
    <message>
        <source>In Settings, switch off “Work offline” or choose an installed model. Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>En Ajustes, desactive «Trabajar sin conexión» o elija un modelo instalado. O traiga el modelo de otro equipo con «Importar», en la página Modelos.</translation>
    </message>
    <message>
        <source>Choose the speech model “Most languages” in Settings, or a translation into English in place of “Straight into English”.</source>
        <translation>Elija el modelo de voz «Más idiomas» en Ajustes, o una traducción al inglés en lugar de «Directo al inglés».</translation>
    </message>
    <message>
        <source>In Settings, set “How speech is worked out” to “Automatic”, or choose the speech model “Most languages”.</source>
        <translation>En Ajustes, ponga «Método de reconocimiento» en «Automático» o elija el modelo de voz «Más idiomas».</translation>
    </message>
    <message>
        <source>{known} For others, choose the speech model “Most languages” in Settings.</source>
        <translation>{known} Para otros, elija el modelo de voz «Más idiomas» en Ajustes.</translation>
    </message>
    <message>
        <source>Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>O traiga el modelo de otro equipo con «Importar», en la página Modelos.</translation>
    </message>
    <message>
        <source>This speech model has only one way of working out speech.</source>
        <translation>Este modelo de voz solo tiene un método de reconocimiento.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because {host} refused the download of the usual one.</source>
        <translation>Solo está disponible el traductor del inglés, porque {host} rechazó la descarga del habitual.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one is not installed and Tolka is offline.</source>
        <translation>Solo está disponible el traductor del inglés, porque el habitual no está instalado y Tolka está sin conexión.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one could not be downloaded.</source>
        <translation>Solo está disponible el traductor del inglés, porque no se pudo descargar el habitual.</translation>
    </message>
    <message>
        <source>Downloading the model {name} ({size}, {licence} licence).</source>
        <translation>Descargando el modelo {name} ({size}, licencia {licence}).</translation>
    </message>
    <message>
        <source>Leave “Name” and “Based on” as they were.</source>
        <translation>Deje «Nombre» y «Basado en» como estaban.</translation>
    </message>
    <message>
        <source>A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between them.</source>
        <translation>Un nombre tiene hasta 64 letras minúsculas (a-z) y dígitos, con puntos, guiones o _ entre ellos.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose the model that it was trained from.</source>
        <translation>En «Basado en», elija el modelo a partir del cual se entrenó.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose “Detect”.</source>
        <translation>En «Basado en», elija «Detectar».</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model {name} on the Models page and install it again.</source>
        <translation>Actualice Tolka, o quite el modelo {name} en la página Modelos y vuelva a instalarlo.</translation>
    </message>
    <message>
        <source>Copy it again, or make a new one with “Save for another computer”.</source>
        <translation>Vuelva a copiarlo o cree uno nuevo con «Guardar para otro equipo».</translation>
    </message>
    <message>
        <source>Install the model {name} on the Models page.</source>
        <translation>Instale el modelo {name} en la página Modelos.</translation>
    </message>
    <message>
        <source>A model could not be downloaded. Try again, or bring it over from another computer, with “Import” on the Models page.</source>
        <translation>No se pudo descargar un modelo. Vuelva a intentarlo o tráigalo de otro equipo con «Importar», en la página Modelos.</translation>
    </message>
    <message>
        <source>Only the translator from English is available.</source>
        <translation>Solo está disponible el traductor del inglés.</translation>
    </message>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>%n hablante</numerusform>
            <numerusform>%n hablantes</numerusform>
        </translation>
    </message>
    <message>
        <source>You have checked this translation</source>
        <translation>Usted ha comprobado esta traducción</translation>
    </message>
    <message>
        <source>From the translation memory</source>
        <translation>De la memoria de traducción</translation>
    </message>
    <message>
        <source>Partly from the translation memory</source>
        <translation>En parte de la memoria de traducción</translation>
    </message>
    <message>
        <source>Speech that could not be made out</source>
        <translation>No se entendió lo que se dice</translation>
    </message>
    <message>
        <source>Seems to be spoken in another language</source>
        <translation>Parece que se habla en otro idioma</translation>
    </message>
    <message>
        <source>Hard to hear</source>
        <translation>Se oye mal</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>Se repite</translation>
    </message>
    <message>
        <source>The numbers differ</source>
        <translation>Los números no coinciden</translation>
    </message>
    <message>
        <source>May lack a part, or is much too long</source>
        <translation>Puede faltarle una parte o es demasiado larga</translation>
    </message>
    <message>
        <source>Still in the original language</source>
        <translation>Sigue en el idioma original</translation>
    </message>
    <message>
        <source>Seems to be in another language</source>
        <translation>Parece estar en otro idioma</translation>
    </message>
    <message>
        <source>The original has changed since it was translated</source>
        <translation>El original ha cambiado desde que se tradujo</translation>
    </message>
    <message>
        <source>Put together from parts</source>
        <translation>Compuesta a partir de fragmentos</translation>
    </message>
    <message>
        <source>The model cannot read or write one of its words</source>
        <translation>El modelo no puede leer o escribir una de sus palabras</translation>
    </message>
    <message>
        <source>The glossary&apos;s wording may be missing</source>
        <translation>Puede faltar la traducción del glosario</translation>
    </message>
    <message>
        <source>Taken from a similar sentence: check the differences</source>
        <translation>Tomada de una frase similar: compruebe las diferencias</translation>
    </message>
    <message>
        <source>A number may have been misread</source>
        <translation>Puede haberse leído mal un número</translation>
    </message>
    <message>
        <source>A word may have been misread</source>
        <translation>Puede haberse leído mal una palabra</translation>
    </message>
    <message>
        <source>Does not fit on the page</source>
        <translation>No cabe en la página</translation>
    </message>
    <message>
        <source>No font has some of its letters</source>
        <translation>Algunas de sus letras no están en ninguna fuente</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>Demasiado rápido para leerlo</translation>
    </message>
    <message>
        <source>On screen too briefly</source>
        <translation>Muy poco tiempo en pantalla</translation>
    </message>
    <message>
        <source>On screen too long</source>
        <translation>Demasiado tiempo en pantalla</translation>
    </message>
    <message>
        <source>A line is too wide</source>
        <translation>Una línea es demasiado larga</translation>
    </message>
    <message>
        <source>Too many lines</source>
        <translation>Demasiadas líneas</translation>
    </message>
    <message>
        <source>Overlaps its neighbour</source>
        <translation>Se superpone al contiguo</translation>
    </message>
</context>
<context>
    <name>_PagePicture</name>
    <message>
        <source>The page</source>
        <translation>La página</translation>
    </message>
    <message>
        <source>Click for the whole page, and again for the paragraph</source>
        <translation>Haga clic para ver toda la página y otra vez para ver el párrafo</translation>
    </message>
</context>
<context>
    <name>_RowPainter</name>
    <message>
        <source>And {count} more.</source>
        <translation>Y {count} más.</translation>
    </message>
    <message>
        <source>Translation: {languages}</source>
        <translation>Traducción: {languages}</translation>
    </message>
</context>
</TS>
