<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>Listening to the line again…</source>
        <translation>Ouvindo a linha de novo…</translation>
    </message>
    <message>
        <source>Translating the line again…</source>
        <translation>Traduzindo a linha de novo…</translation>
    </message>
    <message>
        <source>Speakers cannot be found, as the sound of this session was not kept.</source>
        <translation>Não é possível detectar os falantes, pois o som desta sessão não foi guardado.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportado.</translation>
    </message>
    <message>
        <source>“{term}” is in the glossary “{name}”.</source>
        <translation>“{term}” está no glossário “{name}”.</translation>
    </message>
    <message>
        <source>The subtitles fit the sound as they are.</source>
        <translation>As legendas já estão sincronizadas com o som.</translation>
    </message>
    <message>
        <source>The first moved by {first:+.2f} s, and the last by {last:+.2f} s.</source>
        <translation>A primeira foi movida {first:+.2f} s, e a última, {last:+.2f} s.</translation>
    </message>
    <message>
        <source>Fitted to the sound.</source>
        <translation>Sincronizadas com o som.</translation>
    </message>
    <message>
        <source>You changed the text meanwhile, so it stays as it is.</source>
        <translation>Você alterou o texto nesse meio-tempo, por isso ele fica como está.</translation>
    </message>
    <message>
        <source>No speech was made out, so the line stays as it is.</source>
        <translation>Nenhuma fala foi reconhecida, por isso a linha fica como está.</translation>
    </message>
    <message>
        <source>The speech model heard the same words again.</source>
        <translation>O modelo de fala ouviu as mesmas palavras de novo.</translation>
    </message>
    <message>
        <source>The translation came out the same again.</source>
        <translation>A tradução saiu igual de novo.</translation>
    </message>
    <message>
        <source>The machine-written summary is ready.</source>
        <translation>O resumo automático está pronto.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar na pasta</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar idioma</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traduzir para</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Sem tradução</translation>
    </message>
    <message>
        <source>Add another language</source>
        <translation>Adicionar outro idioma</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mais opções</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Falantes</translation>
    </message>
    <message>
        <source>Tell who says what, as in an interview</source>
        <translation>Distinguir quem diz o quê, como em uma entrevista</translation>
    </message>
    <message>
        <source>Number of speakers</source>
        <translation>Número de falantes</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>For {language}, there is a faster speech model with fewer mistakes.</source>
        <translation>Para {language}, há um modelo de fala mais rápido e com menos erros.</translation>
    </message>
    <message>
        <source>More options ({count})</source>
        <translation>Mais opções ({count})</translation>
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
        <translation>Mostrar na pasta</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Substituir arquivos existentes</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Recomeçar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Remover da lista</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versões</translation>
    </message>
    <message>
        <source>Locate file…</source>
        <translation>Localizar arquivo…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>live captions</source>
        <translation>legendas ao vivo</translation>
    </message>
    <message>
        <source>In use: {date}</source>
        <translation>Em uso: {date}</translation>
    </message>
    <message>
        <source>Restore {date}</source>
        <translation>Restaurar {date}</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corrigida</translation>
    </message>
    <message>
        <source>not corrected</source>
        <translation>não corrigida</translation>
    </message>
    <message>
        <source>That version is in use again.</source>
        <translation>Essa versão está em uso de novo.</translation>
    </message>
    <message>
        <source>That version is in use again, and its files are written.</source>
        <translation>Essa versão está em uso de novo, e os arquivos dela foram salvos.</translation>
    </message>
    <message>
        <source>{name} has its file again.</source>
        <translation>{name} voltou a ter seu arquivo.</translation>
    </message>
    <message>
        <source>Delete the selected entries ({count})?</source>
        <translation>Excluir os itens selecionados ({count})?</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Excluir {name}?</translation>
    </message>
    <message>
        <source>Delete this live session?</source>
        <translation>Excluir esta sessão ao vivo?</translation>
    </message>
    <message>
        <source>Your originals and the files that Tolka wrote stay.</source>
        <translation>Seus próprios arquivos e os criados a partir do texto são mantidos.</translation>
    </message>
    <message>
        <source>The text goes with its corrections and earlier versions, for good.</source>
        <translation>O texto é excluído para sempre, com as correções e as versões anteriores.</translation>
    </message>
    <message>
        <source>The text, and any sound kept with a live session, go for good.</source>
        <translation>O texto e qualquer som guardado com uma sessão ao vivo são excluídos para sempre.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then delete.</source>
        <translation>Espere o trabalho terminar ou cancele-o antes de excluir.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>O Tolka ainda está trabalhando.</translation>
    </message>
</context>
<context>
    <name>DevicePicker</name>
    <message>
        <source>Sound input</source>
        <translation>Entrada de som</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Entrada padrão</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name} (não conectado)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Tolka is still working. Stop and quit?</source>
        <translation>O Tolka ainda está trabalhando. Parar e sair?</translation>
    </message>
    <message>
        <source>Unfinished files continue when you open Tolka again.</source>
        <translation>Os arquivos não concluídos serão retomados quando você abrir o Tolka de novo.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Parar e sair</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Continuar trabalhando</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>O registro está vazio.</translation>
    </message>
    <message>
        <source>The log is in this file:</source>
        <translation>O registro está neste arquivo:</translation>
    </message>
    <message>
        <source>Transcribes and translates on your own computer. The network is used only to download models.

Free software, built with Qt, FFmpeg, LiteRT and CTranslate2.</source>
        <translation>Transcreve e traduz no seu próprio computador. A rede só é usada para baixar modelos.

Software livre, feito com Qt, FFmpeg, LiteRT e CTranslate2.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
</context>
<context>
    <name>DoubtStepper</name>
    <message>
        <source>Tolka marks where it was unsure. It misses some errors.</source>
        <translation>O Tolka marca onde ficou em dúvida. Alguns erros passam despercebidos.</translation>
    </message>
    <message>
        <source>Previous doubt</source>
        <translation>Dúvida anterior</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Próxima dúvida</translation>
    </message>
    <message>
        <source>{count} to check</source>
        <translation>{count} a conferir</translation>
    </message>
    <message>
        <source>No marks. Errors may remain</source>
        <translation>Sem marcas. Pode haver erros</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>{name}  ·  {size}  ·  {licence} licence</source>
        <translation>{name}  ·  {size}  ·  licença {licence}</translation>
    </message>
    <message>
        <source>After that, Tolka carries on and works without the internet.</source>
        <translation>Depois disso, o Tolka continua e funciona sem internet.</translation>
    </message>
    <message>
        <source>This needs a one-time download of {size}</source>
        <translation>É preciso baixar {size} uma única vez</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is in the translation memory.</source>
        <translation>Está na memória de tradução.</translation>
    </message>
</context>
<context>
    <name>DropWindow</name>
    <message>
        <source>Recordings, videos, documents and whole folders</source>
        <translation>Gravações, vídeos, documentos e pastas inteiras</translation>
    </message>
    <message>
        <source>Drop to add</source>
        <translation>Solte para adicionar</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Looks right</source>
        <translation>Está certo</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Retranscrever</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>Retraduzir</translation>
    </message>
    <message>
        <source>Show as subtitles</source>
        <translation>Ver como legendas</translation>
    </message>
    <message>
        <source>Update the translations of changed lines</source>
        <translation>Atualizar as traduções das linhas alteradas</translation>
    </message>
    <message>
        <source>Update translations ({count})</source>
        <translation>Atualizar traduções ({count})</translation>
    </message>
    <message>
        <source>There are no lines in this result.</source>
        <translation>Não há linhas neste resultado.</translation>
    </message>
    <message>
        <source>Double-click to correct. Shift+Enter breaks the line.</source>
        <translation>Clique duas vezes para corrigir. Shift+Enter quebra a linha.</translation>
    </message>
    <message>
        <source>Double-click a line to correct it.</source>
        <translation>Clique duas vezes em uma linha para corrigi-la.</translation>
    </message>
    <message>
        <source>Click a line to hear it. Double-click to correct it.</source>
        <translation>Clique em uma linha para ouvir. Clique duas vezes para corrigir.</translation>
    </message>
    <message>
        <source>Double-click a sentence to correct it.</source>
        <translation>Clique duas vezes em uma frase para corrigi-la.</translation>
    </message>
    <message>
        <source>Double-click a translation to correct it.</source>
        <translation>Clique duas vezes em uma tradução para corrigi-la.</translation>
    </message>
    <message>
        <source>Replaced once.</source>
        <translation>Uma substituição feita.</translation>
    </message>
    <message>
        <source>Replacements made: {count}.</source>
        <translation>Substituições feitas: {count}.</translation>
    </message>
    <message>
        <source>In the glossary, “{term}” is expected in new recordings and never translated.</source>
        <translation>No glossário, “{term}” passa a ser esperado em novas gravações e nunca é traduzido.</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>Adicionar ao glossário</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Check that it plays in a media player, or export it again as WAV or MP3.</source>
        <translation>Verifique se ele toca em um reprodutor de mídia ou exporte-o de novo como WAV ou MP3.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} está vazio.</translation>
    </message>
    <message>
        <source>Copy or record it again.</source>
        <translation>Copie-o ou grave-o de novo.</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translation>Não é possível abrir {name}: {reason}.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Verifique o caminho e as permissões.</translation>
    </message>
    <message>
        <source>{name} is a playlist, and a recording must be one file.</source>
        <translation>{name} é uma lista de reprodução, e uma gravação deve ser um único arquivo.</translation>
    </message>
    <message>
        <source>Choose the files that it lists.</source>
        <translation>Escolha os arquivos que estão na lista.</translation>
    </message>
    <message>
        <source>{name} is not audio or video, or is too damaged to open.</source>
        <translation>{name} não é áudio nem vídeo, ou está danificado demais para abrir.</translation>
    </message>
    <message>
        <source>{name} holds no readable sound.</source>
        <translation>{name} não contém som que possa ser lido.</translation>
    </message>
    <message>
        <source>{name} has no audio track.</source>
        <translation>{name} não tem faixa de áudio.</translation>
    </message>
    <message>
        <source>Choose a file with sound.</source>
        <translation>Escolha um arquivo com som.</translation>
    </message>
    <message>
        <source>There is no audio track {track}.</source>
        <translation>Não existe a faixa de áudio {track}.</translation>
    </message>
    <message>
        <source>Tracks count from 1.</source>
        <translation>As faixas são numeradas a partir de 1.</translation>
    </message>
    <message>
        <source>{name} has no audio track {track}.</source>
        <translation>{name} não tem a faixa de áudio {track}.</translation>
    </message>
    <message>
        <source>Its tracks are {tracks}.</source>
        <translation>As faixas dele são: {tracks}.</translation>
    </message>
    <message>
        <source>{name} uses an audio codec that is unknown.</source>
        <translation>{name} usa um codec de áudio desconhecido.</translation>
    </message>
    <message>
        <source>The readable part ends at {end}.</source>
        <translation>A parte legível termina em {end}.</translation>
    </message>
    <message>
        <source>{name} is unfinished: its header and its size disagree. {read}</source>
        <translation>{name} está incompleto: o cabeçalho e o tamanho não correspondem. {read}</translation>
    </message>
    <message>
        <source>{name} should last {promised} but is damaged. {read}</source>
        <translation>{name} deveria durar {promised}, mas está danificado. {read}</translation>
    </message>
    <message>
        <source>{name} is damaged at {damage}. {read}</source>
        <translation>{name} está danificado em {damage}. {read}</translation>
    </message>
    <message>
        <source>{name} is unfinished: its end is missing. {read}</source>
        <translation>{name} está incompleto: falta o final. {read}</translation>
    </message>
    <message>
        <source>Allow Tolka or your terminal in System Settings &gt; Privacy &amp; Security &gt; Microphone.</source>
        <translation>Autorize o Tolka ou o seu terminal em Ajustes do Sistema &gt; Privacidade e Segurança &gt; Microfone.</translation>
    </message>
    <message>
        <source>Allow desktop apps in Settings &gt; Privacy &amp; security &gt; Microphone.</source>
        <translation>Autorize os aplicativos da área de trabalho em Configurações &gt; Privacidade e segurança &gt; Microfone.</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>Escolha entre: {names}.</translation>
    </message>
    <message>
        <source>Permission to use the microphone was refused.</source>
        <translation>A permissão para usar o microfone foi negada.</translation>
    </message>
    <message>
        <source>No microphone or other sound input was found.</source>
        <translation>Não foi encontrado nenhum microfone nem outra entrada de som.</translation>
    </message>
    <message>
        <source>Connect one, and check that it is enabled in the system&apos;s sound settings.</source>
        <translation>Conecte um e verifique se ele está ativado nas configurações de som do sistema.</translation>
    </message>
    <message>
        <source>{name} has {channels} channels, and the limit is {most}.</source>
        <translation>{name} tem {channels} canais, e o limite é {most}.</translation>
    </message>
    <message>
        <source>Export the channels that hold the speech as a new file.</source>
        <translation>Exporte para um novo arquivo os canais que contêm a fala.</translation>
    </message>
    <message>
        <source>{name} states a sample rate of {rate} Hz, and the limits are {lowest} and {highest} Hz.</source>
        <translation>{name} indica uma taxa de amostragem de {rate} Hz, e os limites são {lowest} e {highest} Hz.</translation>
    </message>
    <message>
        <source>Its header may be damaged. Export it again as WAV or MP3.</source>
        <translation>O cabeçalho pode estar danificado. Exporte o arquivo de novo como WAV ou MP3.</translation>
    </message>
    <message>
        <source>The timestamps of {name} skip {hours} hours, and the limit is {most}.</source>
        <translation>As marcas de tempo de {name} saltam {hours} h, e o limite é {most}.</translation>
    </message>
    <message>
        <source>Export its sound as WAV, which has no timestamps.</source>
        <translation>Exporte o som como WAV, que não tem marcas de tempo.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped.</source>
        <translation>A entrada “{name}” parou.</translation>
    </message>
    <message>
        <source>Check its connection, and start again.</source>
        <translation>Verifique a conexão dela e comece de novo.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; cannot be opened ({error}).</source>
        <translation>Não é possível abrir a entrada “{name}” ({error}).</translation>
    </message>
    <message>
        <source>Close other programs that are using it, or choose another input.</source>
        <translation>Feche os outros programas que a estejam usando ou escolha outra entrada.</translation>
    </message>
    <message>
        <source>Sound cannot be played: there is no working output device.</source>
        <translation>Não é possível reproduzir o som: não há dispositivo de saída funcionando.</translation>
    </message>
    <message>
        <source>Connect speakers or headphones, and check the system&apos;s sound settings.</source>
        <translation>Conecte alto-falantes ou fones de ouvido e verifique as configurações de som do sistema.</translation>
    </message>
    <message>
        <source>The PortAudio library, which Tolka needs for sound, is missing.</source>
        <translation>Falta a biblioteca PortAudio, de que o Tolka precisa para o som.</translation>
    </message>
    <message>
        <source>The sound system could not be started: {error}.</source>
        <translation>Não foi possível iniciar o sistema de som: {error}.</translation>
    </message>
    <message>
        <source>Check that other programs can play and record sound.</source>
        <translation>Verifique se outros programas conseguem reproduzir e gravar som.</translation>
    </message>
    <message>
        <source>The GPU cannot be used ({error}). Using the CPU instead.</source>
        <translation>Não é possível usar a placa de vídeo ({error}). O processador será usado no lugar dela.</translation>
    </message>
    <message>
        <source>This is not a readable {kind} file: {detail}.</source>
        <translation>Este não é um arquivo {kind} legível: {detail}.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it again from the program that made it.</source>
        <translation>Verifique se a extensão está certa ou salve-o de novo no programa que o criou.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>O arquivo está protegido por senha.</translation>
    </message>
    <message>
        <source>Open it and save a copy without the password.</source>
        <translation>Abra-o e salve uma cópia sem a senha.</translation>
    </message>
    <message>
        <source>The file is in an old binary Office format, whatever its extension says.</source>
        <translation>O arquivo está em um formato binário antigo do Office, seja qual for a extensão.</translation>
    </message>
    <message>
        <source>Open it in your office program and save it as {kind}.</source>
        <translation>Abra-o no seu programa de escritório e salve-o como {kind}.</translation>
    </message>
    <message>
        <source>it is cut short or of another type</source>
        <translation>está incompleto ou é de outro tipo</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vazio</translation>
    </message>
    <message>
        <source>Allow the microphone in your system&apos;s settings, or join the “audio” user group.</source>
        <translation>Autorize o microfone nas configurações do sistema ou entre no grupo de usuários “audio”.</translation>
    </message>
    <message>
        <source>More than one input matches &apos;{wanted}&apos;.</source>
        <translation>Mais de uma entrada corresponde a “{wanted}”.</translation>
    </message>
    <message>
        <source>There is no input called &apos;{wanted}&apos;.</source>
        <translation>Não há nenhuma entrada chamada “{wanted}”.</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Som do computador</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Entrada padrão</translation>
    </message>
    <message>
        <source>Computer sound: {source}</source>
        <translation>Som do computador: {source}</translation>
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
        <translation>Descompactada, a parte {name}</translation>
    </message>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>O arquivo tem {count} parte, acima do limite de {max_archive_members}.</numerusform>
            <numerusform>O arquivo tem {count} partes, acima do limite de {max_archive_members}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpacked, the file</source>
        <translation>Descompactado, o arquivo</translation>
    </message>
    <message>
        <source>it uses a compression that the format does not allow</source>
        <translation>usa uma compressão que o formato não permite</translation>
    </message>
    <message>
        <source>{name} is damaged</source>
        <translation>{name} está danificado</translation>
    </message>
    <message>
        <source>it holds a document of another type</source>
        <translation>contém um documento de outro tipo</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of {max_pdf_pages} pages.</source>
        <translation>O PDF ultrapassa o limite de {max_pdf_pages} páginas.</translation>
    </message>
    <message>
        <source>Save the document again from the program that made it.</source>
        <translation>Salve o documento de novo no programa que o criou.</translation>
    </message>
    <message>
        <source>The part {name} is damaged at line {lineno}.</source>
        <translation>A parte {name} está danificada na linha {lineno}.</translation>
    </message>
    <message>
        <source>The part {name} declares XML entities, which are not loaded.</source>
        <translation>A parte {name} declara entidades XML, que não são carregadas.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a known text encoding.</source>
        <translation>“{name}” não é uma codificação de texto conhecida.</translation>
    </message>
    <message>
        <source>Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.</source>
        <translation>Informe em --encoding um nome como utf-8, cp1252, cp1251 ou shift_jis.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>O texto</translation>
    </message>
    <message>
        <source>The file is not valid {encoding} text.</source>
        <translation>O arquivo não é um texto {encoding} válido.</translation>
    </message>
    <message>
        <source>The file does not hold text in any encoding that could be recognised.</source>
        <translation>O arquivo não contém texto em nenhuma codificação reconhecível.</translation>
    </message>
    <message>
        <source>This is the lock file of a document that is open in an office program.</source>
        <translation>Este é o arquivo de bloqueio de um documento aberto em um programa de escritório.</translation>
    </message>
    <message>
        <source>Choose the document itself.</source>
        <translation>Escolha o próprio documento.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>O arquivo</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Não é possível ler o arquivo: {reason}.</translation>
    </message>
    <message>
        <source>Check that it exists and that you may open it.</source>
        <translation>Verifique se ele existe e se você tem permissão para abri-lo.</translation>
    </message>
    <message>
        <source>A {suffix} file is a playlist, and a recording must be one file.</source>
        <translation>Um arquivo {suffix} é uma lista de reprodução, e uma gravação deve ser um único arquivo.</translation>
    </message>
    <message>
        <source>{suffix} is an old Office format, which Tolka does not read.</source>
        <translation>{suffix} é um formato antigo do Office, que o Tolka não lê.</translation>
    </message>
    <message>
        <source>Open the file in your office program and save it as {newer}.</source>
        <translation>Abra o arquivo no seu programa de escritório e salve-o como {newer}.</translation>
    </message>
    <message>
        <source>Tolka does not read {suffix} files.</source>
        <translation>O Tolka não lê arquivos {suffix}.</translation>
    </message>
    <message>
        <source>Tolka does not read files without an extension.</source>
        <translation>O Tolka não lê arquivos sem extensão.</translation>
    </message>
    <message>
        <source>Save it in one of these formats: {formats}.</source>
        <translation>Salve-o em um destes formatos: {formats}.</translation>
    </message>
    <message>
        <source>Split it into smaller documents.</source>
        <translation>Divida-o em documentos menores.</translation>
    </message>
    <message>
        <source>{subject} is {megabytes} MB, over the limit of {limit} MB.</source>
        <translation>{subject} tem {megabytes} MB, acima do limite de {limit} MB.</translation>
    </message>
    <message>
        <source>The document&apos;s markup is nested more than {limit} levels deep.</source>
        <translation>A estrutura do documento tem mais de {limit} níveis de aninhamento.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it, or simplify it.</source>
        <translation>Salve-o de novo no programa que o criou ou simplifique-o.</translation>
    </message>
    <message>
        <source>it names no book</source>
        <translation>não indica nenhum livro</translation>
    </message>
    <message>
        <source>The book is protected by DRM, so its text cannot be read.</source>
        <translation>O livro é protegido por DRM, por isso não é possível ler o texto.</translation>
    </message>
    <message>
        <source>Use a copy that was published without DRM.</source>
        <translation>Use uma cópia publicada sem DRM.</translation>
    </message>
    <message>
        <source>A drop cap that is a picture becomes a letter where the translation begins with another.</source>
        <translation>Uma letra capitular que é uma imagem vira texto quando a tradução começa com outra letra.</translation>
    </message>
    <message>
        <source>Part of the document is an imported file that stays untranslated until Word saves it.</source>
        <translation>Parte do documento é um arquivo importado que fica sem tradução até ser salvo pelo Word.</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>sumário</translation>
    </message>
    <message>
        <source>page references</source>
        <translation>referências a páginas</translation>
    </message>
    <message>
        <source>These fields may need updating in Word (right-click, Update Field): {fields}.</source>
        <translation>Talvez seja preciso atualizar estes campos no Word (botão direito, Atualizar Campo): {fields}.</translation>
    </message>
    <message>
        <source>Text that formulas, lists or filters depend on was left as it is: {places}.</source>
        <translation>O texto de que dependem fórmulas, listas ou filtros ficou como está: {places}.</translation>
    </message>
    <message>
        <source>{named} and more</source>
        <translation>{named} e outros</translation>
    </message>
    <message>
        <source>The PDF has no text layer: it is probably a scan.</source>
        <translation>O PDF não tem camada de texto: provavelmente é uma digitalização.</translation>
    </message>
    <message>
        <source>Give it to Tolka as a file, which recognises its text.</source>
        <translation>Adicione-o ao Tolka como arquivo, para que o texto seja reconhecido.</translation>
    </message>
    <message>
        <source>These pages have no text layer, perhaps being scans, and were left out: {listed}.</source>
        <translation>Estas páginas não têm camada de texto, talvez por serem digitalizações, e foram omitidas: {listed}.</translation>
    </message>
    <message>
        <source>Text that is blacked out, invisible or off the page is not translated. It is on these pages: {listed}. A translated PDF still holds it, as the original does.</source>
        <translation>Texto tarjado, invisível ou fora da página não é traduzido. Ele está nestas páginas: {listed}. O PDF traduzido ainda o contém, assim como o original.</translation>
    </message>
    <message>
        <source>A watermark is not translated, and a Word file leaves it out. It is on these pages: {listed}.</source>
        <translation>A marca-d’água não é traduzida, e o arquivo do Word a omite. Ela está nestas páginas: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s page numbers are left out, as the Word file has pages of its own.</source>
        <translation>Os números de página do PDF são omitidos, pois o arquivo do Word tem suas próprias páginas.</translation>
    </message>
    <message>
        <source>The PDF&apos;s line numbers are left out, as the Word file has lines of its own.</source>
        <translation>Os números de linha do PDF são omitidos, pois o arquivo do Word tem suas próprias linhas.</translation>
    </message>
    <message>
        <source>Of the PDF&apos;s changing headers and footers, the most frequent were kept.</source>
        <translation>Dos diferentes cabeçalhos e rodapés do PDF, foram mantidos os mais frequentes.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue at line {number}.</source>
        <translation>Este catálogo do gettext é inválido na linha {number}.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue.</source>
        <translation>Este não é um catálogo do gettext válido.</translation>
    </message>
    <message>
        <source>Correct it; `msgfmt --check` lists its faults.</source>
        <translation>Corrija-o; `msgfmt --check` lista os erros.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está incompleto</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>está danificado</translation>
    </message>
    <message>
        <source>The picture has {columns} × {rows} pixels, over the limit of {limit} million.</source>
        <translation>A imagem tem {columns} × {rows} pixels, acima do limite de {limit} milhões.</translation>
    </message>
    <message>
        <source>Save a smaller copy: 300 dpi is enough for reading.</source>
        <translation>Salve uma cópia menor: 300 dpi bastam para a leitura.</translation>
    </message>
    <message>
        <source>it uses a rare kind of JPEG compression</source>
        <translation>usa um tipo raro de compressão JPEG</translation>
    </message>
    <message>
        <source>it is a BigTIFF</source>
        <translation>é um BigTIFF</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>O arquivo ultrapassa o limite de {most} páginas.</translation>
    </message>
    <message>
        <source>it uses a rare kind of compression</source>
        <translation>usa um tipo raro de compressão</translation>
    </message>
    <message>
        <source>it is stored in tiles</source>
        <translation>está armazenado em blocos</translation>
    </message>
    <message>
        <source>it is an animation</source>
        <translation>é uma animação</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Copie-o ou baixe-o de novo.</translation>
    </message>
    <message>
        <source>This is a HEIC or AVIF picture.</source>
        <translation>Esta é uma imagem HEIC ou AVIF.</translation>
    </message>
    <message>
        <source>Export it as JPEG or PNG.</source>
        <translation>Exporte-a como JPEG ou PNG.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or TIFF picture.</source>
        <translation>Esta não é uma imagem JPEG, PNG, WebP ou TIFF.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it in one of these formats.</source>
        <translation>Verifique se a extensão está certa ou salve-a em um desses formatos.</translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>Faltam campos em {count} linha de diálogo (linha {number}). Ela foi copiada sem tradução.</numerusform>
            <numerusform>Faltam campos em {count} linhas de diálogo; a primeira é a linha {number}. Elas foram copiadas sem tradução.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no {format_name} cues.</source>
        <translation>O arquivo não tem legendas {format_name}.</translation>
    </message>
    <message>
        <source>Check that its extension is right. If it is plain text, rename it to .txt.</source>
        <translation>Verifique se a extensão está certa. Se for texto simples, mude-a para .txt.</translation>
    </message>
    <message>
        <source>The text of {place} has more than {max_cue_characters} characters.</source>
        <translation>O texto ({place}) tem mais de {max_cue_characters} caracteres.</translation>
    </message>
    <message>
        <source>Check the times of the cues after it, or translate the file as .txt.</source>
        <translation>Confira os tempos das legendas seguintes ou traduza o arquivo como .txt.</translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>Não é possível ler os tempos de {count} legenda, na linha {number}. Ela foi copiada como está.</numerusform>
            <numerusform>Não é possível ler os tempos de {count} legendas, a primeira na linha {number}. Elas foram copiadas como estão.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another process that is working on it.</source>
        <translation>Aguardando outro processo que está trabalhando nisso.</translation>
    </message>
    <message>
        <source>The model {name} is not installed.</source>
        <translation>O modelo {name} não está instalado.</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>Instale-o primeiro.</translation>
    </message>
    <message>
        <source>A model that this needs has not been downloaded.</source>
        <translation>Um modelo necessário para isso não foi baixado.</translation>
    </message>
    <message>
        <source>Try again, and agree to the download.</source>
        <translation>Tente de novo e aceite o download.</translation>
    </message>
    <message>
        <source>Not downloaded: {names}.</source>
        <translation>Falta baixar: {names}.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or choose a smaller model.</source>
        <translation>Não há memória suficiente. Feche outros programas ou escolha um modelo menor.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {reason}. Check that the disk has room and that you may write there, then try again.</source>
        <translation>{file} não pode ser usado: {reason}. Verifique se há espaço no disco e se você tem permissão para gravar nele, e tente de novo.</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Um arquivo</translation>
    </message>
    <message>
        <source>Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.</source>
        <translation>O Tolka teve um erro interno ({fault}). Por favor, relate o problema e envie o arquivo de registro {log}.</translation>
    </message>
    <message>
        <source>“{text}” stands in a row that has no term.</source>
        <translation>“{text}” está em uma linha que não tem termo.</translation>
    </message>
    <message>
        <source>Type the term, or remove the row.</source>
        <translation>Digite o termo ou remova a linha.</translation>
    </message>
    <message>
        <source>“{term}” has two translations.</source>
        <translation>“{term}” tem duas traduções.</translation>
    </message>
    <message>
        <source>Remove one, or give each its language.</source>
        <translation>Remova uma ou informe o idioma de cada uma.</translation>
    </message>
    <message>
        <source>The catalogue has no model called “{name}”.</source>
        <translation>O catálogo não tem nenhum modelo chamado “{name}”.</translation>
    </message>
    <message>
        <source>The model {name} is not installed, and Tolka was told to stay offline.</source>
        <translation>O modelo {name} não está instalado, e o Tolka foi configurado para ficar offline.</translation>
    </message>
    <message>
        <source>The model {name} is in use.</source>
        <translation>O modelo {name} está em uso.</translation>
    </message>
    <message>
        <source>Try again when its job has ended.</source>
        <translation>Tente de novo quando o trabalho dele terminar.</translation>
    </message>
    <message>
        <source>Continuing the recognition from where it stopped.</source>
        <translation>Continuando o reconhecimento de onde parou.</translation>
    </message>
    <message>
        <source>The {language} text was read with the data for {other}, so letters that only {language} has may be wrong.</source>
        <translation>O texto em {language} foi lido com os dados do {other}, por isso as letras que só existem em {language} podem estar erradas.</translation>
    </message>
    <message>
        <source>Text is hard to recognise on these pages: {pages}.</source>
        <translation>O texto é difícil de reconhecer nestas páginas: {pages}.</translation>
    </message>
    <message>
        <source>Check its language, or use a sharper picture. Handwriting cannot be read.</source>
        <translation>Verifique o idioma ou use uma imagem mais nítida. Não é possível ler texto escrito à mão.</translation>
    </message>
    <message>
        <source>If it is sharp and printed, name its language instead of having it detected.</source>
        <translation>Se o texto for impresso e nítido, informe o idioma em vez de usar a detecção.</translation>
    </message>
    <message>
        <source>Continuing the transcription from where it stopped.</source>
        <translation>Continuando a transcrição de onde parou.</translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>Não há fala suficiente para distinguir {count} falante. Detectados: {found}.</numerusform>
            <numerusform>Não há fala suficiente para distinguir {count} falantes. Detectados: {found}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the translation from where it stopped.</source>
        <translation>Continuando a tradução de onde parou.</translation>
    </message>
    <message>
        <source>Name it with --to.</source>
        <translation>Informe-o com --to.</translation>
    </message>
    <message>
        <source>“{speakers}” is no number of speakers.</source>
        <translation>“{speakers}” não é um número de falantes.</translation>
    </message>
    <message>
        <source>Give auto, or a number from 1 to {most}.</source>
        <translation>Informe auto ou um número de 1 a {most}.</translation>
    </message>
    <message>
        <source>The format rttm says who spoke when.</source>
        <translation>O formato rttm indica quem falou e quando.</translation>
    </message>
    <message>
        <source>The format rttm holds no text to translate.</source>
        <translation>O formato rttm não contém texto para traduzir.</translation>
    </message>
    <message>
        <source>No speech was found.</source>
        <translation>Nenhuma fala foi encontrada.</translation>
    </message>
    <message>
        <source>The recording is in {language}. {cause}</source>
        <translation>A gravação está em {language}. {cause}</translation>
    </message>
    <message>
        <source>A document needs a language to be translated into.</source>
        <translation>Um documento precisa de um idioma para o qual ser traduzido.</translation>
    </message>
    <message>
        <source>No text to translate was found.</source>
        <translation>Nenhum texto para traduzir foi encontrado.</translation>
    </message>
    <message>
        <source>This format cannot be bilingual, so it holds the translation alone.</source>
        <translation>Este formato não pode ser bilíngue, por isso contém apenas a tradução.</translation>
    </message>
    <message>
        <source>The document is now divided otherwise than when it was translated. Corrections stay with their sentences, and new text is flagged.</source>
        <translation>O documento agora está dividido de forma diferente de quando foi traduzido. As correções ficam com suas frases, e o texto novo é marcado.</translation>
    </message>
    <message>
        <source>{name} has changed since it was translated.</source>
        <translation>{name} mudou desde que foi traduzido.</translation>
    </message>
    <message>
        <source>Translate it again, replacing the earlier translation.</source>
        <translation>Traduza-o de novo, substituindo a tradução anterior.</translation>
    </message>
    <message>
        <source>That version is no longer stored.</source>
        <translation>Essa versão não está mais guardada.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Escolha outra.</translation>
    </message>
    <message>
        <source>{name} is not the file that this text was made from.</source>
        <translation>{name} não é o arquivo que deu origem a este texto.</translation>
    </message>
    <message>
        <source>Choose the same file, unchanged, under whatever name it has now.</source>
        <translation>Escolha o mesmo arquivo, sem alterações, mesmo que agora tenha outro nome.</translation>
    </message>
    <message>
        <source>This work is no longer stored.</source>
        <translation>Este trabalho não está mais guardado.</translation>
    </message>
    <message>
        <source>Add its file to do it again.</source>
        <translation>Adicione o arquivo dele para refazê-lo.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Este não é um arquivo comum.</translation>
    </message>
    <message>
        <source>Save it as a file first.</source>
        <translation>Salve-o primeiro como arquivo.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Esse arquivo ou pasta não existe.</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>Verifique o nome.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Não é possível ler: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may open it.</source>
        <translation>Verifique se você tem permissão para abri-lo.</translation>
    </message>
    <message>
        <source>Keeping a PDF&apos;s layout needs a typesetter.</source>
        <translation>Para manter o layout de um PDF, é preciso um componente de diagramação.</translation>
    </message>
    <message>
        <source>Give the Engine one, or write a Word file.</source>
        <translation>Forneça um ao Engine ou crie um arquivo do Word.</translation>
    </message>
    <message>
        <source>No font on this computer can show {language}.</source>
        <translation>Nenhuma fonte deste computador consegue exibir texto em {language}.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the letters ({codes}).</source>
        <translation>Algumas letras não existem em nenhuma fonte deste computador ({codes}).</translation>
    </message>
    <message>
        <source>Some original text could only be painted over, and can still be copied. It is on these pages: {listed}.</source>
        <translation>Parte do texto original só pôde ser coberta e ainda pode ser copiada. Ela está nestas páginas: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s digital signature does not hold for its translation.</source>
        <translation>A assinatura digital do PDF não vale para a tradução.</translation>
    </message>
    <message>
        <source>Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package {package}), and start Tolka again.</source>
        <translation>Instale {font} de https://notofonts.github.io (no Debian e no Ubuntu, o pacote {package}) e inicie o Tolka de novo.</translation>
    </message>
    <message>
        <source>{path} already exists and Tolka has no record of writing it.</source>
        <translation>{path} já existe, e não consta que o Tolka o tenha criado.</translation>
    </message>
    <message>
        <source>{path} already exists and has been changed since Tolka wrote it.</source>
        <translation>{path} já existe e foi alterado depois que o Tolka o criou.</translation>
    </message>
    <message>
        <source>{path} already exists and was made from another input, or from an earlier state of this one.</source>
        <translation>{path} já existe e foi criado a partir de outro original ou de um estado anterior deste.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options.</source>
        <translation>{path} já existe e foi criado com outras opções.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options: the model was {model}.</source>
        <translation>{path} já existe e foi criado com outras opções: o modelo era {model}.</translation>
    </message>
    <message>
        <source>{path} is the input itself.</source>
        <translation>{path} é o próprio arquivo de entrada.</translation>
    </message>
    <message>
        <source>Choose another output folder.</source>
        <translation>Escolha outra pasta para os resultados.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>idioma</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>qualidade</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>glossário</translation>
    </message>
    <message>
        <source>translation memory</source>
        <translation>memória de tradução</translation>
    </message>
    <message>
        <source>words to expect</source>
        <translation>palavras esperadas</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>falantes</translation>
    </message>
    <message>
        <source>speech model</source>
        <translation>modelo de fala</translation>
    </message>
    <message>
        <source>translation model</source>
        <translation>modelo de tradução</translation>
    </message>
    <message>
        <source>how speech is worked out</source>
        <translation>método de reconhecimento</translation>
    </message>
    <message>
        <source>text encoding</source>
        <translation>codificação do texto</translation>
    </message>
    <message>
        <source>audio track</source>
        <translation>faixa de áudio</translation>
    </message>
    <message>
        <source>those of an earlier version of Tolka</source>
        <translation>as de uma versão anterior do Tolka</translation>
    </message>
    <message>
        <source>The translation is missing.</source>
        <translation>Falta a tradução.</translation>
    </message>
    <message>
        <source>The summary is missing.</source>
        <translation>Falta o resumo.</translation>
    </message>
    <message>
        <source>The speakers are not told apart.</source>
        <translation>Os falantes não foram distinguidos.</translation>
    </message>
    <message>
        <source>A stored record cannot be read. It is kept as {path}.</source>
        <translation>Não é possível ler um item guardado. Ele foi mantido como {path}.</translation>
    </message>
    <message>
        <source>This is no video, so there is no subtitled copy of it.</source>
        <translation>Isto não é um vídeo, por isso não há cópia legendada.</translation>
    </message>
    <message>
        <source>With no language to translate into, the text is written as a Word file.</source>
        <translation>Sem um idioma para o qual traduzir, o texto é salvo como arquivo do Word.</translation>
    </message>
    <message>
        <source>The earlier text has corrections. They are kept as an earlier version, which the Library in Tolka&apos;s window restores.</source>
        <translation>O texto anterior tem correções. Elas ficam guardadas como versão anterior, que pode ser restaurada na Biblioteca, na janela do Tolka.</translation>
    </message>
    <message>
        <source>The files that this replaces were made from other text, which has corrections. That text stays in the Library in Tolka&apos;s window.</source>
        <translation>Os arquivos substituídos foram criados a partir de outro texto, que tem correções. Esse texto continua na Biblioteca, na janela do Tolka.</translation>
    </message>
    <message>
        <source>The text behind {name} is no longer stored, so the recording is transcribed again. The new files will lack any corrections that {name} has.</source>
        <translation>O texto que deu origem a {name} não está mais guardado, por isso a gravação será transcrita de novo. Os novos arquivos não terão as correções que houver em {name}.</translation>
    </message>
    <message>
        <source>The transcript is ready.</source>
        <translation>A transcrição está pronta.</translation>
    </message>
    <message>
        <source>This is partly done.</source>
        <translation>Concluído em parte.</translation>
    </message>
    <message>
        <source>Tolka has stopped unexpectedly twice while working on this file, so it was not started again.</source>
        <translation>O Tolka parou inesperadamente duas vezes ao trabalhar neste arquivo, por isso o trabalho não foi retomado.</translation>
    </message>
    <message>
        <source>Close other programs or choose a smaller model, then start it yourself: it continues where it stopped.</source>
        <translation>Feche outros programas ou escolha um modelo menor e depois inicie-o manualmente: ele continua de onde parou.</translation>
    </message>
    <message>
        <source>{path} is the original itself.</source>
        <translation>{path} é o próprio original.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Escolha outro nome.</translation>
    </message>
    <message>
        <source>The name {name} is too long: a disk allows {limit} bytes at most.</source>
        <translation>O nome {name} é longo demais: um disco aceita no máximo {limit} bytes.</translation>
    </message>
    <message>
        <source>Give the input a shorter name.</source>
        <translation>Dê um nome mais curto ao arquivo de entrada.</translation>
    </message>
    <message>
        <source>The PDF has no text, and no scanned page.</source>
        <translation>O PDF não tem texto nem páginas digitalizadas.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Verifique se é o arquivo certo.</translation>
    </message>
    <message>
        <source>No text was found in the picture. Handwriting and blurred print cannot be read.</source>
        <translation>Nenhum texto foi encontrado na imagem. Não é possível ler texto escrito à mão ou borrado.</translation>
    </message>
    <message>
        <source>No text was found in the pictures of these pages: {listed}.</source>
        <translation>Nenhum texto foi encontrado nas imagens destas páginas: {listed}.</translation>
    </message>
    <message>
        <source>{report} is a folder, an input or an output.</source>
        <translation>{report} é uma pasta ou um arquivo de entrada ou de saída.</translation>
    </message>
    <message>
        <source>Give --report another name.</source>
        <translation>Informe outro nome em --report.</translation>
    </message>
    <message>
        <source>Only a transcript can be exported.</source>
        <translation>Só é possível exportar uma transcrição.</translation>
    </message>
    <message>
        <source>Copy the translated file.</source>
        <translation>Copie o arquivo traduzido.</translation>
    </message>
    <message>
        <source>No speech was made out, so the text stays as it is.</source>
        <translation>Nenhuma fala foi reconhecida, por isso o texto fica como está.</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>Tente outro modelo.</translation>
    </message>
    <message>
        <source>This session has been deleted.</source>
        <translation>Esta sessão foi excluída.</translation>
    </message>
    <message>
        <source>The new text was not translated. {error}</source>
        <translation>O novo texto não foi traduzido. {error}</translation>
    </message>
    <message>
        <source>The subtitles fit the speech in {name} nowhere clearly.</source>
        <translation>As legendas não correspondem claramente a nenhum trecho da fala em {name}.</translation>
    </message>
    <message>
        <source>Check that they are for this cut of the film, or stretch them between two points.</source>
        <translation>Verifique se elas são desta versão do filme ou estique-as entre dois pontos.</translation>
    </message>
    <message>
        <source>The copy of {name} is a {suffix} file.</source>
        <translation>A cópia de {name} é um arquivo {suffix}.</translation>
    </message>
    <message>
        <source>Give it a name with that ending.</source>
        <translation>Dê a ela um nome com essa extensão.</translation>
    </message>
    <message>
        <source>{name} has neither picture nor sound.</source>
        <translation>{name} não tem imagem nem som.</translation>
    </message>
    <message>
        <source>Choose a video.</source>
        <translation>Escolha um vídeo.</translation>
    </message>
    <message>
        <source>There is no text to summarise.</source>
        <translation>Não há texto para resumir.</translation>
    </message>
    <message>
        <source>A summary of {source} text goes through English. {cause}</source>
        <translation>O resumo de um texto em {source} passa pelo inglês. {cause}</translation>
    </message>
    <message>
        <source>Give a code or a name, such as de or German.</source>
        <translation>Informe um código ou um nome em inglês, como de ou German.</translation>
    </message>
    <message>
        <source>Did you mean {name} ({meant})?</source>
        <translation>Você quis dizer {name} ({meant})?</translation>
    </message>
    <message>
        <source>The language “{name}” is not known.</source>
        <translation>O idioma “{name}” não é conhecido.</translation>
    </message>
    <message>
        <source>A subtitle must end after it starts.</source>
        <translation>Uma legenda deve terminar depois de começar.</translation>
    </message>
    <message>
        <source>Move its other end first.</source>
        <translation>Mova primeiro a outra ponta.</translation>
    </message>
    <message>
        <source>A subtitle would be over before the video begins.</source>
        <translation>Uma legenda terminaria antes de o vídeo começar.</translation>
    </message>
    <message>
        <source>Delete it first, or move by less.</source>
        <translation>Exclua-a primeiro ou reduza o deslocamento.</translation>
    </message>
    <message>
        <source>The subtitle would pass one that comes before or after it.</source>
        <translation>A legenda ultrapassaria outra que vem antes ou depois dela.</translation>
    </message>
    <message>
        <source>Move that one too.</source>
        <translation>Mova essa também.</translation>
    </message>
    <message>
        <source>A subtitle is split between its words.</source>
        <translation>Uma legenda é dividida entre duas palavras.</translation>
    </message>
    <message>
        <source>Put the cursor where the next should begin.</source>
        <translation>Coloque o cursor onde a próxima deve começar.</translation>
    </message>
    <message>
        <source>Only subtitles that follow each other can be merged.</source>
        <translation>Só é possível juntar legendas consecutivas.</translation>
    </message>
    <message>
        <source>Select two or more in a row.</source>
        <translation>Selecione duas ou mais em sequência.</translation>
    </message>
    <message>
        <source>A cue without words in this language lies between these.</source>
        <translation>Entre estas há uma legenda sem palavras neste idioma.</translation>
    </message>
    <message>
        <source>Merge them without it.</source>
        <translation>Junte-as sem incluí-la.</translation>
    </message>
    <message>
        <source>A line must end after it starts, and stay clear of its neighbours.</source>
        <translation>Uma linha deve terminar depois de começar e não se sobrepor às vizinhas.</translation>
    </message>
    <message>
        <source>It can lie between {earliest} and {latest}.</source>
        <translation>Ela pode ficar entre {earliest} e {latest}.</translation>
    </message>
    <message>
        <source>A line is split between its words.</source>
        <translation>Uma linha é dividida entre duas palavras.</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin.</source>
        <translation>Coloque o cursor onde a nova linha deve começar.</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>Só é possível juntar linhas consecutivas.</translation>
    </message>
    <message>
        <source>A speaker needs a name.</source>
        <translation>Um falante precisa de um nome.</translation>
    </message>
    <message>
        <source>Type one, or keep the old one.</source>
        <translation>Digite um ou mantenha o anterior.</translation>
    </message>
    <message>
        <source>A speaker&apos;s name can have {longest} letters at most.</source>
        <translation>O nome de um falante pode ter no máximo {longest} letras.</translation>
    </message>
    <message>
        <source>Choose a shorter one.</source>
        <translation>Escolha um mais curto.</translation>
    </message>
    <message>
        <source>The two points must be different, and keep their order.</source>
        <translation>Os dois pontos devem ser diferentes e manter a ordem.</translation>
    </message>
    <message>
        <source>Choose one near the beginning and one near the end.</source>
        <translation>Escolha um perto do início e outro perto do fim.</translation>
    </message>
    <message>
        <source>The subtitles at {first} and {second} would change places.</source>
        <translation>As legendas em {first} e {second} trocariam de lugar.</translation>
    </message>
    <message>
        <source>Move them together, or by less.</source>
        <translation>Mova-as juntas ou reduza o deslocamento.</translation>
    </message>
    <message>
        <source>“{text}” is not a time.</source>
        <translation>“{text}” não é um tempo válido.</translation>
    </message>
    <message>
        <source>Write it like 0:01:05.25, or in seconds.</source>
        <translation>Escreva como 0:01:05.25 ou em segundos.</translation>
    </message>
    <message>
        <source>Its text is missing.</source>
        <translation>Falta o texto deste item.</translation>
    </message>
    <message>
        <source>Delete it, and do the work again.</source>
        <translation>Exclua o item e refaça o trabalho.</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be written: {reason}.</source>
        <translation>Não é possível salvar o índice da biblioteca: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there, then try again.</source>
        <translation>Verifique se há espaço no disco e se você tem permissão para gravar nele, e tente de novo.</translation>
    </message>
    <message>
        <source>The stored text {path} is missing.</source>
        <translation>Falta o texto guardado {path}.</translation>
    </message>
    <message>
        <source>Restore another version in the Library, or do the work again.</source>
        <translation>Restaure outra versão na Biblioteca ou refaça o trabalho.</translation>
    </message>
    <message>
        <source>{name} is a software adapter</source>
        <translation>{name} é um adaptador por software</translation>
    </message>
    <message>
        <source>its results differ from the CPU&apos;s</source>
        <translation>os resultados dela diferem dos do processador</translation>
    </message>
    <message>
        <source>its results are not valid numbers</source>
        <translation>os resultados dela não são números válidos</translation>
    </message>
    <message>
        <source>its driver does not answer</source>
        <translation>o driver dela não responde</translation>
    </message>
    <message>
        <source>no graphics driver offers one</source>
        <translation>nenhum driver de vídeo oferece uma</translation>
    </message>
    <message>
        <source>its driver failed, as the log describes</source>
        <translation>o driver dela falhou, como descrito no registro</translation>
    </message>
    <message>
        <source>{path} names no transcript format.</source>
        <translation>{path} não indica nenhum formato de transcrição.</translation>
    </message>
    <message>
        <source>End its name in {endings}.</source>
        <translation>Termine o nome com {endings}.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; gives no signal at all. Check that it is not muted, and that Tolka has permission to use it. {permission_remedy}</source>
        <translation>A entrada “{name}” não dá nenhum sinal. Verifique se ela não está silenciada e se o Tolka tem permissão para usá-la. {permission_remedy}</translation>
    </message>
    <message>
        <source>{path} is not a file of models, or is damaged or cut short.</source>
        <translation>{path} não é um arquivo de modelos, ou está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>{copy_again} To import any other model, give its folder.</source>
        <translation>{copy_again} Para importar qualquer outro modelo, informe a pasta dele.</translation>
    </message>
    <message>
        <source>This file of models was made by a newer version of Tolka.</source>
        <translation>Este arquivo de modelos foi criado por uma versão mais recente do Tolka.</translation>
    </message>
    <message>
        <source>{file} is not the language data that Tolka expects, or is damaged.</source>
        <translation>{file} não contém os dados de idioma que o Tolka espera ou está danificado.</translation>
    </message>
    <message>
        <source>Download it again, and import that.</source>
        <translation>Baixe-o de novo e importe a nova cópia.</translation>
    </message>
    <message>
        <source>Its address is {address}. Other data is used from the folder that TESSDATA_PREFIX names.</source>
        <translation>O endereço dele é {address}. Outros dados são lidos da pasta indicada em TESSDATA_PREFIX.</translation>
    </message>
    <message>
        <source>{file} is not the file of {name}, or is damaged or cut short.</source>
        <translation>{file} não é o arquivo de {name}, ou está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>Download it again, and import that. Any other model must be a folder with config.json and model.safetensors.</source>
        <translation>Baixe-o de novo e importe a nova cópia. Qualquer outro modelo deve ser uma pasta com config.json e model.safetensors.</translation>
    </message>
    <message>
        <source>Tolka opens a torch file only if it knows its hash, and {detail}. Its address is {address}.</source>
        <translation>O Tolka só abre um arquivo do torch se conhecer o hash dele, e {detail}. O endereço é {address}.</translation>
    </message>
    <message>
        <source>it cannot convert a model whose encoder and decoder differ in depth</source>
        <translation>não consegue converter um modelo cujo codificador e decodificador têm profundidades diferentes</translation>
    </message>
    <message>
        <source>it shifts M2M-100&apos;s vocabulary by one, which gives gibberish</source>
        <translation>desloca o vocabulário do M2M-100 em uma posição, o que gera texto sem sentido</translation>
    </message>
    <message>
        <source>it fails to convert M2M-100</source>
        <translation>não consegue converter o M2M-100</translation>
    </message>
    <message>
        <source>it is not supported</source>
        <translation>não é compatível</translation>
    </message>
    <message>
        <source>Tolka cannot work with {library} {version}.</source>
        <translation>O Tolka não funciona com {library} {version}.</translation>
    </message>
    <message>
        <source>Free some space, or close what is using it. What was downloaded is kept.</source>
        <translation>Libere espaço ou feche o que o estiver usando. O que foi baixado é mantido.</translation>
    </message>
    <message>
        <source>Tolka&apos;s folder {path} cannot be made: {reason}.</source>
        <translation>Não é possível criar a pasta do Tolka {path}: {reason}.</translation>
    </message>
    <message>
        <source>Set TOLKA_HOME to a folder that you may write to.</source>
        <translation>Defina TOLKA_HOME como uma pasta em que você tenha permissão para gravar.</translation>
    </message>
    <message>
        <source>{path} cannot be read as a saved live session.</source>
        <translation>Não é possível ler {path} como uma sessão ao vivo salva.</translation>
    </message>
    <message>
        <source>There is no speech model called “{name}”.</source>
        <translation>Não há nenhum modelo de fala chamado “{name}”.</translation>
    </message>
    <message>
        <source>There is no translation model called “{name}”.</source>
        <translation>Não há nenhum modelo de tradução chamado “{name}”.</translation>
    </message>
    <message>
        <source>There is no model called “{name}”.</source>
        <translation>Não há nenhum modelo chamado “{name}”.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>A imagem</translation>
    </message>
    <message>
        <source>Tolka has no data for reading that language.</source>
        <translation>O Tolka não tem dados para ler esse idioma.</translation>
    </message>
    <message>
        <source>Choose another session.</source>
        <translation>Escolha outra sessão.</translation>
    </message>
    <message>
        <source>{path} has the newer format version {version}.</source>
        <translation>{path} tem uma versão de formato mais recente, a {version}.</translation>
    </message>
    <message>
        <source>Update Tolka.</source>
        <translation>Atualize o Tolka.</translation>
    </message>
    <message>
        <source>{path} is as long as WAV allows.</source>
        <translation>{path} atingiu a duração máxima que o WAV permite.</translation>
    </message>
    <message>
        <source>Start a new session.</source>
        <translation>Inicie uma nova sessão.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept.</source>
        <translation>O som desta sessão não foi guardado.</translation>
    </message>
    <message>
        <source>Next time, choose “Keep the sound” before you start.</source>
        <translation>Da próxima vez, escolha “Guardar o som” antes de começar.</translation>
    </message>
    <message>
        <source>No speech was heard, so no transcript was written.</source>
        <translation>Nenhuma fala foi ouvida, por isso nenhuma transcrição foi criada.</translation>
    </message>
    <message>
        <source>It will be tried again when the captions end.</source>
        <translation>Haverá nova tentativa quando as legendas terminarem.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; no longer delivers sound.</source>
        <translation>A entrada “{name}” não envia mais som.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped delivering sound. Waiting for it.</source>
        <translation>A entrada “{name}” parou de enviar som. Aguardando que volte.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; is back. Anything said meanwhile is missing.</source>
        <translation>A entrada “{name}” voltou. Falta o que foi dito nesse meio-tempo.</translation>
    </message>
    <message>
        <source>The input lost a moment of sound, because the computer was too busy.</source>
        <translation>A entrada perdeu um instante de som porque o computador estava ocupado demais.</translation>
    </message>
    <message>
        <source>A caption was not translated. {error}</source>
        <translation>Uma legenda não foi traduzida. {error}</translation>
    </message>
    <message>
        <source>The list of glossaries is damaged. Their terms are all here, but their names are lost: edit each one to name it again.</source>
        <translation>A lista de glossários está danificada. Todos os termos continuam aqui, mas os nomes se perderam: edite cada glossário para nomeá-lo de novo.</translation>
    </message>
    <message>
        <source>The glossary has no name.</source>
        <translation>O glossário não tem nome.</translation>
    </message>
    <message>
        <source>Type one, such as a client&apos;s name.</source>
        <translation>Digite um, como o nome de um cliente.</translation>
    </message>
    <message>
        <source>There is a glossary named “{name}” already.</source>
        <translation>Já existe um glossário chamado “{name}”.</translation>
    </message>
    <message>
        <source>Type another name.</source>
        <translation>Digite outro nome.</translation>
    </message>
    <message>
        <source>Tesseract cannot read {language} in scans or photos.</source>
        <translation>O Tesseract não lê {language} em digitalizações ou fotos.</translation>
    </message>
    <message>
        <source>Have the language detected, which reads it as a language with the same letters.</source>
        <translation>Use a detecção de idioma, que o lê como outro idioma com as mesmas letras.</translation>
    </message>
    <message>
        <source>The PDF has no page {number}.</source>
        <translation>O PDF não tem a página {number}.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>Salve-o de novo no programa que o criou.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs macOS 15, or else the Tesseract program.</source>
        <translation>Para ler digitalizações e fotos, é preciso o macOS 15 ou o programa Tesseract.</translation>
    </message>
    <message>
        <source>Install it with Homebrew (brew install tesseract) or MacPorts, and try again.</source>
        <translation>Instale-o com o Homebrew (brew install tesseract) ou o MacPorts e tente de novo.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs the tesserocr library, which is not installed.</source>
        <translation>Para ler digitalizações e fotos, é preciso a biblioteca tesserocr, que não está instalada.</translation>
    </message>
    <message>
        <source>Install Tolka again, or install the Tesseract program.</source>
        <translation>Instale o Tolka de novo ou instale o programa Tesseract.</translation>
    </message>
    <message>
        <source>Tesseract failed with the data {names} in {folder}: {reason}.</source>
        <translation>O Tesseract falhou com os dados {names} em {folder}: {reason}.</translation>
    </message>
    <message>
        <source>If memory is short, free some. Otherwise install that language data again.</source>
        <translation>Se faltar memória, libere um pouco. Caso contrário, instale os dados desse idioma de novo.</translation>
    </message>
    <message>
        <source>A cue cannot have {lines} line(s) of {columns} columns.</source>
        <translation>Uma legenda não pode ter {lines} linha(s) de {columns} colunas.</translation>
    </message>
    <message>
        <source>Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.</source>
        <translation>Permita de {lines[0]} a {lines[1]} linhas de {columns[0]} a {columns[1]} colunas.</translation>
    </message>
    <message>
        <source>A cue cannot last from {min_seconds} to {max_seconds} seconds.</source>
        <translation>Uma legenda não pode durar de {min_seconds} a {max_seconds} segundos.</translation>
    </message>
    <message>
        <source>Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, and a shortest time below it.</source>
        <translation>Informe um tempo máximo de {max_seconds[0]} a {max_seconds[1]} segundos e um tempo mínimo abaixo dele.</translation>
    </message>
    <message>
        <source>A cue cannot be read at {speed} characters a second.</source>
        <translation>Não é possível ler uma legenda a {speed} caracteres por segundo.</translation>
    </message>
    <message>
        <source>Give a speed of {range[0]} to {range[1]}.</source>
        <translation>Informe uma velocidade de {range[0]} a {range[1]}.</translation>
    </message>
    <message>
        <source>The speaker model failed its self-test: it gave wrong values for a known sound.</source>
        <translation>O modelo de falantes não passou no autoteste: deu valores errados para um som conhecido.</translation>
    </message>
    <message>
        <source>Run `app doctor` to check the libraries, then install the model again.</source>
        <translation>Execute `app doctor` para verificar as bibliotecas e instale o modelo de novo.</translation>
    </message>
    <message>
        <source>This speech model does not know the language &apos;{language}&apos;.</source>
        <translation>Este modelo de fala não conhece o idioma “{language}”.</translation>
    </message>
    <message>
        <source>It knows: {languages}.</source>
        <translation>Ele conhece: {languages}.</translation>
    </message>
    <message>
        <source>This speech model was not trained to translate.</source>
        <translation>Este modelo de fala não foi treinado para traduzir.</translation>
    </message>
    <message>
        <source>Some speech seems to be in another language, and is flagged. To have it transcribed, install whisper-small and transcribe the recording again.</source>
        <translation>Parte da fala parece estar em outro idioma e foi marcada. Para transcrevê-la, instale o whisper-small e transcreva a gravação de novo.</translation>
    </message>
    <message>
        <source>The speech model failed its self-test: it heard “{heard}” in the sample recording.</source>
        <translation>O modelo de fala não passou no autoteste: ouviu “{heard}” na gravação de exemplo.</translation>
    </message>
    <message>
        <source>{path} was written by a newer version of Tolka.</source>
        <translation>{path} foi criado por uma versão mais recente do Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or give this version a folder of its own with TOLKA_HOME.</source>
        <translation>Atualize o Tolka ou dê a esta versão uma pasta própria com TOLKA_HOME.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}.</source>
        <translation>Não é possível salvar {path}: {reason}.</translation>
    </message>
    <message>
        <source>Parts of a stored record cannot be read, and are left out: {parts}. The whole record is kept as {path}.</source>
        <translation>Partes de um item guardado não podem ser lidas e foram omitidas: {parts}. O item completo foi mantido como {path}.</translation>
    </message>
    <message>
        <source>The language detector cannot be unpacked: {reason}.</source>
        <translation>Não é possível descompactar o detector de idiomas: {reason}.</translation>
    </message>
    <message>
        <source>Free some space on the disk that holds temporary files.</source>
        <translation>Libere espaço no disco que contém os arquivos temporários.</translation>
    </message>
    <message>
        <source>Models of the family “{family}” do not translate.</source>
        <translation>Os modelos da família “{family}” não traduzem.</translation>
    </message>
    <message>
        <source>This model cannot translate into {target}.</source>
        <translation>Este modelo não traduz para o {target}.</translation>
    </message>
    <message>
        <source>It translates into {targets}. {other_models}</source>
        <translation>Ele traduz para: {targets}. {other_models}</translation>
    </message>
    <message>
        <source>This model cannot translate from {source}.</source>
        <translation>Este modelo não traduz do {source}.</translation>
    </message>
    <message>
        <source>It translates from {sources}. {other_models}</source>
        <translation>Ele traduz de: {sources}. {other_models}</translation>
    </message>
    <message>
        <source>{name} ({code})</source>
        <translation>{name} ({code})</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX, with terms in one column and translations in the next.</source>
        <translation>Salve-o como CSV ou XLSX, com os termos em uma coluna e as traduções na seguinte.</translation>
    </message>
    <message>
        <source>The glossary {name} is not UTF-8 and was read as {encoding}. If its letters come out wrong, save it as XLSX or as CSV in UTF-8.</source>
        <translation>O glossário {name} não está em UTF-8 e foi lido como {encoding}. Se as letras saírem erradas, salve-o como XLSX ou como CSV em UTF-8.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be read: {reason}.</source>
        <translation>Não é possível ler o glossário {path}: {reason}.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be used. {cause}</source>
        <translation>Não é possível usar o glossário {path}. {cause}</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>Line {line_num} cannot be read: {error}.</source>
        <translation>Não é possível ler a linha {line_num}: {error}.</translation>
    </message>
    <message>
        <source>A quotation mark before line {number} is not closed.</source>
        <translation>Há aspas não fechadas antes da linha {number}.</translation>
    </message>
    <message>
        <source>its sheets cannot be read</source>
        <translation>não é possível ler as planilhas</translation>
    </message>
    <message>
        <source>Row {number} has a translation but no term.</source>
        <translation>A linha {number} tem tradução, mas não tem termo.</translation>
    </message>
    <message>
        <source>Add the term.</source>
        <translation>Adicione o termo.</translation>
    </message>
    <message>
        <source>Row {number} translates “{text}” as “{wording}”, but an earlier row has “{earlier}”.</source>
        <translation>A linha {number} traduz “{text}” como “{wording}”, mas uma linha anterior tem “{earlier}”.</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>Remova uma das duas.</translation>
    </message>
    <message>
        <source>A glossary cannot be written as {suffix}.</source>
        <translation>Um glossário não pode ser salvo como {suffix}.</translation>
    </message>
    <message>
        <source>End its name with .xlsx or .csv.</source>
        <translation>Termine o nome com .xlsx ou .csv.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be written: {reason}.</source>
        <translation>Não é possível salvar o glossário {path}: {reason}.</translation>
    </message>
    <message>
        <source>Check that the folder can be written to and has room.</source>
        <translation>Verifique se é possível gravar na pasta e se ela tem espaço.</translation>
    </message>
    <message>
        <source>The translation memory has nothing in {language}.</source>
        <translation>A memória de tradução não tem nada em {language}.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used. {cause}</source>
        <translation>Não é possível usar a memória de tradução {path}. {cause}</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be read: {reason}.</source>
        <translation>Não é possível ler a memória de tradução {path}: {reason}.</translation>
    </message>
    <message>
        <source>Update Tolka, or switch the translation memory off in Settings.</source>
        <translation>Atualize o Tolka ou desative a memória de tradução em Configurações.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used: {reason}.</source>
        <translation>Não é possível usar a memória de tradução {path}: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room. If the file is damaged, put a copy in its place, or clear the memory or switch it off in Settings.</source>
        <translation>Verifique se há espaço no disco. Se o arquivo estiver danificado, substitua-o por uma cópia, ou limpe ou desative a memória em Configurações.</translation>
    </message>
    <message>
        <source>Export it again as TMX from the program that made it.</source>
        <translation>Exporte-a de novo como TMX no programa que a criou.</translation>
    </message>
    <message>
        <source>Texts in languages that Tolka does not know are left out: {tags}.</source>
        <translation>Os textos em idiomas que o Tolka não conhece foram omitidos: {tags}.</translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>Foi omitido {count} item que não tem texto em dois idiomas.</numerusform>
            <numerusform>Foram omitidos {count} itens que não têm texto em dois idiomas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is damaged, or is no TMX file ({reason}).</source>
        <translation>O arquivo está danificado ou não é TMX ({reason}).</translation>
    </message>
    <message>
        <source>It is XML, but not TMX.</source>
        <translation>É XML, mas não TMX.</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be loaded ({error}).</source>
        <translation>Não é possível carregar o modelo em {folder} ({error}).</translation>
    </message>
    <message>
        <source>it stopped with an error ({error})</source>
        <translation>parou com um erro ({error})</translation>
    </message>
    <message>
        <source>for “{text}” it gave “{answer}”, where “{expected}” was expected</source>
        <translation>para “{text}”, deu “{answer}”, quando se esperava “{expected}”</translation>
    </message>
    <message>
        <source>its summary has little to do with the text</source>
        <translation>o resumo tem pouco a ver com o texto</translation>
    </message>
    <message>
        <source>The model failed its self-test: {detail}.</source>
        <translation>O modelo não passou no autoteste: {detail}.</translation>
    </message>
    <message>
        <source>The sentence&apos;s formatting cannot be kept with its fixed parts in this order.</source>
        <translation>Não é possível manter a formatação da frase com as partes fixas nesta ordem.</translation>
    </message>
    <message>
        <source>Put code and placeholders back in the order they had.</source>
        <translation>Recoloque o código e os marcadores de posição na ordem em que estavam.</translation>
    </message>
    <message>
        <source>The correction lacks “{wording}”, which must stay as it is.</source>
        <translation>Falta na correção o trecho “{wording}”, que deve ficar como está.</translation>
    </message>
    <message>
        <source>Put it back into the sentence.</source>
        <translation>Coloque-o de volta na frase.</translation>
    </message>
    <message>
        <source>Text that is already in {target} is left as it is.</source>
        <translation>O texto que já está em {target} fica como está.</translation>
    </message>
    <message>
        <source>Transcripts have no format “{name}”.</source>
        <translation>Não existe o formato de transcrição “{name}”.</translation>
    </message>
    <message>
        <source>Choose from {formats}.</source>
        <translation>Escolha entre {formats}.</translation>
    </message>
    <message>
        <source>Use a JSON transcript as Tolka wrote it, or transcribe the recording again.</source>
        <translation>Use uma transcrição JSON tal como o Tolka a criou ou transcreva a gravação de novo.</translation>
    </message>
    <message>
        <source>The transcript is not valid JSON ({error}).</source>
        <translation>A transcrição não é um JSON válido ({error}).</translation>
    </message>
    <message>
        <source>The JSON file is not a transcript: it has no version.</source>
        <translation>O arquivo JSON não é uma transcrição: não tem versão.</translation>
    </message>
    <message>
        <source>The transcript has the newer format version {version}.</source>
        <translation>A transcrição tem uma versão de formato mais recente, a {version}.</translation>
    </message>
    <message>
        <source>The transcript is damaged: {error}.</source>
        <translation>A transcrição está danificada: {error}.</translation>
    </message>
    <message>
        <source>A segment of the transcript is damaged: {error}.</source>
        <translation>Um segmento da transcrição está danificado: {error}.</translation>
    </message>
    <message>
        <source>Segment {number} of the transcript runs from {start} to {end}.</source>
        <translation>O segmento {number} da transcrição vai de {start} a {end}.</translation>
    </message>
    <message>
        <source>Give it a start of 0 or more and an end after that, in seconds.</source>
        <translation>Dê a ele um início de 0 ou mais e um fim posterior, em segundos.</translation>
    </message>
    <message>
        <source>An entry needs both a sentence and its translation.</source>
        <translation>Um item precisa de uma frase e da tradução dela.</translation>
    </message>
    <message>
        <source>To remove it, use “Delete”.</source>
        <translation>Para removê-lo, use “Excluir”.</translation>
    </message>
    <message>
        <source>The picture of {name} cannot be shown.</source>
        <translation>Não é possível exibir a imagem de {name}.</translation>
    </message>
    <message>
        <source>Check that it plays in a media player, or export it again as H.264.</source>
        <translation>Verifique se ele toca em um reprodutor de mídia ou exporte-o de novo como H.264.</translation>
    </message>
    <message>
        <source>Export the video as MP4 and embed the subtitles in that, or deliver them as files.</source>
        <translation>Exporte o vídeo como MP4 e incorpore as legendas nele, ou entregue-as como arquivos.</translation>
    </message>
    <message>
        <source>{name} cannot be copied as it is: {reason}.</source>
        <translation>Não é possível copiar {name} como está: {reason}.</translation>
    </message>
    <message>
        <source>its tracks change on the way</source>
        <translation>as faixas mudam no meio do caminho</translation>
    </message>
    <message>
        <source>The copy may be shown too narrow or too wide. Check it in a player.</source>
        <translation>A cópia pode aparecer estreita ou larga demais. Confira em um reprodutor.</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>um codec desconhecido</translation>
    </message>
    <message>
        <source>{name} has a track in {codec}, which a subtitled copy cannot hold.</source>
        <translation>{name} tem uma faixa em {codec}, que uma cópia legendada não aceita.</translation>
    </message>
    <message>
        <source>The speaker model in {folder} cannot be read.</source>
        <translation>Não é possível ler o modelo de falantes em {folder}.</translation>
    </message>
    <message>
        <source>The catalogue {path} cannot be used: {detail}.</source>
        <translation>Não é possível usar o catálogo {path}: {detail}.</translation>
    </message>
    <message>
        <source>Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.</source>
        <translation>Corrija-o (o formato está em docs/models.md) ou remova a variável TOLKA_CATALOG.</translation>
    </message>
    <message>
        <source>{name} is only a Git LFS pointer.</source>
        <translation>{name} é apenas um ponteiro do Git LFS.</translation>
    </message>
    <message>
        <source>Run `git lfs pull` in its folder.</source>
        <translation>Execute `git lfs pull` na pasta dele.</translation>
    </message>
    <message>
        <source>{name} cannot be read ({error}).</source>
        <translation>Não é possível ler {name} ({error}).</translation>
    </message>
    <message>
        <source>If memory or disk space is short, free some and try again: the download is kept.</source>
        <translation>Se faltar memória ou espaço em disco, libere um pouco e tente de novo: o download é mantido.</translation>
    </message>
    <message>
        <source>The activation function “{activation}” is not supported.</source>
        <translation>A função de ativação “{activation}” não é compatível.</translation>
    </message>
    <message>
        <source>The ids in {file_name} do not run from 0 without gaps.</source>
        <translation>Os identificadores em {file_name} não são consecutivos a partir de 0.</translation>
    </message>
    <message>
        <source>The encoder and decoder differ in their number of heads.</source>
        <translation>O codificador e o decodificador têm números diferentes de cabeças.</translation>
    </message>
    <message>
        <source>vocab.json and the {languages} languages make {tokens} tokens, but the model has {size}.</source>
        <translation>vocab.json e os {languages} idiomas somam {tokens} tokens, mas o modelo tem {size}.</translation>
    </message>
    <message>
        <source>There is no file or folder {source}.</source>
        <translation>Não existe o arquivo ou a pasta {source}.</translation>
    </message>
    <message>
        <source>{file} is the file of {name}.</source>
        <translation>{file} é o arquivo de {name}.</translation>
    </message>
    <message>
        <source>Language data is found by its name.</source>
        <translation>Os dados de idioma são localizados pelo nome.</translation>
    </message>
    <message>
        <source>{filename} cannot be read: {reason}.</source>
        <translation>Não é possível ler {filename}: {reason}.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Verifique as permissões.</translation>
    </message>
    <message>
        <source>Merge it into its base model (PEFT&apos;s merge_and_unload), save that, and import it.</source>
        <translation>Mescle-o com o modelo base (merge_and_unload do PEFT), salve o resultado e importe-o.</translation>
    </message>
    <message>
        <source>Give the folder that holds config.json and model.safetensors.</source>
        <translation>Informe a pasta que contém config.json e model.safetensors.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a model&apos;s name.</source>
        <translation>“{name}” não pode ser o nome de um modelo.</translation>
    </message>
    <message>
        <source>If you trust it, load it with transformers, call save_pretrained, and import that folder.</source>
        <translation>Se você confia nele, carregue-o com o transformers, chame save_pretrained e importe essa pasta.</translation>
    </message>
    <message>
        <source>vocab.json and merges.txt do not agree ({error}).</source>
        <translation>vocab.json e merges.txt não correspondem ({error}).</translation>
    </message>
    <message>
        <source>The model {name} was made by a newer version of Tolka.</source>
        <translation>O modelo {name} foi criado por uma versão mais recente do Tolka.</translation>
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
        <translation>As legendas não estão sendo salvas. {error}</translation>
    </message>
    <message>
        <source>The rest of the sound is not kept. {error}</source>
        <translation>O restante do som não será guardado. {error}</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8 text</source>
        <translation>não está salvo como texto UTF-8</translation>
    </message>
    <message>
        <source>it is not TOML ({error})</source>
        <translation>não é TOML ({error})</translation>
    </message>
    <message>
        <source>it lacks the line `version = {number}`</source>
        <translation>falta a linha `version = {number}`</translation>
    </message>
    <message>
        <source>it has no [models.NAME] table</source>
        <translation>não tem nenhuma tabela [models.NAME]</translation>
    </message>
    <message>
        <source>{name} has no {error}</source>
        <translation>{name} não tem {error}</translation>
    </message>
    <message>
        <source>in {name}, {error}</source>
        <translation>em {name}, {error}</translation>
    </message>
    <message>
        <source>Check that all of its files are there, and that it is the kind it was given as.</source>
        <translation>Verifique se todos os arquivos dele estão presentes e se ele é do tipo informado.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} cannot be read.</source>
        <translation>Não é possível ler o arquivo {name} do modelo.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} is not a JSON object.</source>
        <translation>O arquivo {name} do modelo não é um objeto JSON.</translation>
    </message>
    <message>
        <source>The model&apos;s weights do not fit its description.</source>
        <translation>Os pesos do modelo não correspondem à descrição dele.</translation>
    </message>
    <message>
        <source>The model has no {name}.</source>
        <translation>O modelo não tem {name}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives no usable {key}.</source>
        <translation>O config.json do modelo não traz um valor válido para {key}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no {error}.</source>
        <translation>O config.json do modelo não tem {error}.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json is not BART&apos;s.</source>
        <translation>O tokenizer.json do modelo não é o do BART.</translation>
    </message>
    <message>
        <source>Preparing the model stopped unexpectedly.</source>
        <translation>A preparação do modelo parou inesperadamente.</translation>
    </message>
    <message>
        <source>The model&apos;s {key} is not in its vocabulary.</source>
        <translation>O {key} do modelo não está no vocabulário dele.</translation>
    </message>
    <message>
        <source>The model&apos;s spiece.model cannot be read.</source>
        <translation>Não é possível ler o spiece.model do modelo.</translation>
    </message>
    <message>
        <source>{address}: {reason}.</source>
        <translation>{address}: {reason}.</translation>
    </message>
    <message>
        <source>It was reached from {address}.</source>
        <translation>O acesso partiu de {address}.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.</source>
        <translation>Com HF_ENDPOINT, indica-se outro servidor, e com HTTPS_PROXY, um proxy.</translation>
    </message>
    <message>
        <source>The file can also be downloaded in a browser, and then imported.</source>
        <translation>O arquivo também pode ser baixado em um navegador e depois importado.</translation>
    </message>
    <message>
        <source>{host} could not be reached for the download.</source>
        <translation>Não foi possível acessar {host} para o download.</translation>
    </message>
    <message>
        <source>Check the internet connection and any firewall, and try again.</source>
        <translation>Verifique a conexão com a internet e o firewall, se houver, e tente de novo.</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in. Otherwise try again later: the download continues where it stopped.</source>
        <translation>Se esta rede tiver uma página de login, faça login. Caso contrário, tente mais tarde: o download continua de onde parou.</translation>
    </message>
    <message>
        <source>The download from {host} keeps failing.</source>
        <translation>O download de {host} continua falhando.</translation>
    </message>
    <message>
        <source>The download from {host} arrived damaged twice.</source>
        <translation>O download de {host} chegou danificado duas vezes.</translation>
    </message>
    <message>
        <source>A virus scanner or this network may be altering it. Try another network.</source>
        <translation>Um antivírus ou esta rede pode estar alterando o arquivo. Tente outra rede.</translation>
    </message>
    <message>
        <source>it has the wrong hash, and was discarded</source>
        <translation>tem o hash errado e foi descartado</translation>
    </message>
    <message>
        <source>{host} did not say which files {repository} has.</source>
        <translation>{host} não informou quais arquivos {repository} tem.</translation>
    </message>
    <message>
        <source>Download the model in a browser, and import its folder.</source>
        <translation>Baixe o modelo em um navegador e importe a pasta dele.</translation>
    </message>
    <message>
        <source>the answer has another form than Hugging Face&apos;s</source>
        <translation>a resposta não tem o formato do Hugging Face</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>a conexão foi encerrada antes da hora</translation>
    </message>
    <message>
        <source>the answer was HTTP {status}</source>
        <translation>a resposta foi HTTP {status}</translation>
    </message>
    <message>
        <source>a web page came instead, perhaps a proxy&apos;s or a network&apos;s sign-in</source>
        <translation>veio uma página da web no lugar, talvez a de login de um proxy ou de uma rede</translation>
    </message>
    <message>
        <source>{host} refused the download.</source>
        <translation>{host} recusou o download.</translation>
    </message>
    <message>
        <source>Choose another model, or try again another day.</source>
        <translation>Escolha outro modelo ou tente de novo outro dia.</translation>
    </message>
    <message>
        <source>A firewall may be blocking it. Try another network, or ask whoever runs this one to allow {host}.</source>
        <translation>Um firewall pode estar bloqueando o download. Tente outra rede ou peça a quem administra esta que libere {host}.</translation>
    </message>
    <message>
        <source>the wrong part of the file came</source>
        <translation>veio a parte errada do arquivo</translation>
    </message>
    <message>
        <source>it has {length} bytes there, not {size}</source>
        <translation>lá ele tem {length} bytes, e não {size}</translation>
    </message>
    <message>
        <source>The certificate of {host} is not trusted.</source>
        <translation>O certificado de {host} não é confiável.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date. On a company&apos;s network, ask whoever runs it to add its certificate to this computer.</source>
        <translation>Verifique a data deste computador. Em uma rede de empresa, peça a quem a administra que adicione o certificado dela a este computador.</translation>
    </message>
    <message>
        <source>Models that Tolka has saved keep their names and kinds.</source>
        <translation>Os modelos salvos pelo Tolka mantêm seus nomes e tipos.</translation>
    </message>
    <message>
        <source>Give a file of models that Tolka has saved, a model&apos;s folder, or its name on Hugging Face, such as openai/whisper-medium.</source>
        <translation>Informe um arquivo de modelos salvo pelo Tolka, a pasta de um modelo ou o nome dele no Hugging Face, como openai/whisper-medium.</translation>
    </message>
    <message>
        <source>This is a LoRA adapter, not a whole model.</source>
        <translation>Isto é um adaptador LoRA, não um modelo completo.</translation>
    </message>
    <message>
        <source>The model has no config.json.</source>
        <translation>O modelo não tem config.json.</translation>
    </message>
    <message>
        <source>{name} is the name of a different model that Tolka offers.</source>
        <translation>{name} é o nome de outro modelo que o Tolka oferece.</translation>
    </message>
    <message>
        <source>The model&apos;s model_type is “{model_type}”, which Tolka cannot run.</source>
        <translation>O model_type do modelo é “{model_type}”, que o Tolka não consegue executar.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no model_type.</source>
        <translation>O config.json do modelo não tem model_type.</translation>
    </message>
    <message>
        <source>Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, as transformers saves it.</source>
        <translation>Importe um modelo Whisper, Parakeet, M2M-100, SMALL-100, T5 ou BART, tal como o transformers o salva.</translation>
    </message>
    <message>
        <source>The model is not {named}: its model_type is {model_type}.</source>
        <translation>O modelo não é {named}: o model_type dele é {model_type}.</translation>
    </message>
    <message>
        <source>Its files do not say whether it is a SMALL-100 or an M2M-100 model, and the wrong choice gives gibberish.</source>
        <translation>Os arquivos não indicam se é um modelo SMALL-100 ou M2M-100, e a escolha errada gera texto sem sentido.</translation>
    </message>
    <message>
        <source>The model lacks these files: {missing}.</source>
        <translation>Faltam estes arquivos no modelo: {missing}.</translation>
    </message>
    <message>
        <source>Put the model in a folder, add the tokenizer files of the model it was fine-tuned from, and import that folder.</source>
        <translation>Coloque o modelo em uma pasta, adicione os arquivos do tokenizador do modelo a partir do qual ele foi treinado e importe essa pasta.</translation>
    </message>
    <message>
        <source>The model has {present} of its {total} weight files.</source>
        <translation>O modelo tem {present} dos seus {total} arquivos de pesos.</translation>
    </message>
    <message>
        <source>Download the rest, and remove any left from another model.</source>
        <translation>Baixe o restante e remova os que tiverem sobrado de outro modelo.</translation>
    </message>
    <message>
        <source>The model has no model.safetensors. Tolka does not open pytorch_model.bin or other pickled weights, because they can run code.</source>
        <translation>O modelo não tem model.safetensors. O Tolka não abre pytorch_model.bin nem outros pesos em formato pickle, porque eles podem executar código.</translation>
    </message>
    <message>
        <source>The model {name} needs {needed} of free space, and the disk that holds {folder} has {free}.</source>
        <translation>O modelo {name} precisa de {needed} de espaço livre, e o disco que contém {folder} tem {free}.</translation>
    </message>
    <message>
        <source>Free some space, or choose a smaller model.</source>
        <translation>Libere espaço ou escolha um modelo menor.</translation>
    </message>
    <message>
        <source>TOLKA_HOME names another folder for the models.</source>
        <translation>Com TOLKA_HOME, indica-se outra pasta para os modelos.</translation>
    </message>
    <message>
        <source>Choose a folder that exists and has room.</source>
        <translation>Escolha uma pasta que exista e tenha espaço.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>Não é possível ler {path}: {reason}.</translation>
    </message>
    <message>
        <source>it has {size} bytes, not {pinned}</source>
        <translation>este tem {size} bytes, e não {pinned}</translation>
    </message>
    <message>
        <source>its hash differs</source>
        <translation>o hash é diferente</translation>
    </message>
    <message>
        <source>Run: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</source>
        <translation>Execute: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</translation>
    </message>
    <message>
        <source>{libraries}: {effect}.</source>
        <translation>{libraries}: {effect}.</translation>
    </message>
    <message>
        <source>The model {name} cannot be written to {root}: {reason}.</source>
        <translation>Não é possível salvar o modelo {name} em {root}: {reason}.</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} changed or went missing.</source>
        <translation>O modelo {name} está danificado. Arquivos alterados ou ausentes: {files}.</translation>
    </message>
    <message>
        <source>A model called {name} is already installed.</source>
        <translation>Já há um modelo chamado {name} instalado.</translation>
    </message>
    <message>
        <source>The model in {folder} was installed by a newer Tolka.</source>
        <translation>O modelo em {folder} foi instalado por uma versão mais recente do Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model and install it again.</source>
        <translation>Atualize o Tolka, ou remova o modelo e instale-o de novo.</translation>
    </message>
    <message>
        <source>The speech model in {folder} is damaged.</source>
        <translation>O modelo de fala em {folder} está danificado.</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Live session</source>
        <translation>Sessão ao vivo</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegível</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Com correções</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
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
        <translation>Trabalhos anteriores</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Com correções</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Video with subtitles…</source>
        <translation>Vídeo com legendas…</translation>
    </message>
    <message>
        <source>Word document…</source>
        <translation>Documento do Word…</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcrição</translation>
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
        <translation>Transcrição com {language}</translation>
    </message>
    <message>
        <source>Original with {language}</source>
        <translation>Original com {language}</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Documento do Word (*.docx)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texto simples (*.txt)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>Legendas SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>Legendas WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON com tempos por palavra (*.json)</translation>
    </message>
    <message>
        <source>Who spoke when (*.rttm)</source>
        <translation>Quem falou e quando (*.rttm)</translation>
    </message>
    <message>
        <source>SubStation Alpha subtitles (*.{suffix})</source>
        <translation>Legendas SubStation Alpha (*.{suffix})</translation>
    </message>
    <message>
        <source>Video (*.{suffix})</source>
        <translation>Vídeo (*.{suffix})</translation>
    </message>
</context>
<context>
    <name>FileQueue</name>
    <message>
        <source>Waiting for your answer about the download</source>
        <translation>Aguardando sua resposta sobre o download</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>Já concluído</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Places to check in Review: {count}</source>
        <translation>Pontos a conferir na Revisão: {count}</translation>
    </message>
    <message>
        <source>Ready for Review</source>
        <translation>Pronto para Revisão</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Add folder…</source>
        <translation>Adicionar pasta…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Adicionar arquivos…</translation>
    </message>
    <message>
        <source>Drop recordings or documents here</source>
        <translation>Solte gravações ou documentos aqui</translation>
    </message>
    <message>
        <source>Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, e-book, web and subtitle files are translated. Scans and photos are read.</source>
        <translation>Áudio e vídeo viram texto e legendas. Arquivos do Word, PowerPoint e Excel, PDFs, e-books, páginas da web e legendas são traduzidos. Digitalizações e fotos são lidas.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Escolher arquivos…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Testar um exemplo</translation>
    </message>
    <message>
        <source>Add recordings or documents</source>
        <translation>Adicionar gravações ou documentos</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Adicionar uma pasta</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Monitorar uma pasta</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>Monitorando {folder}</translation>
    </message>
    <message>
        <source>Each new file is added as soon as it has been saved completely.</source>
        <translation>Cada novo arquivo é adicionado assim que termina de ser salvo.</translation>
    </message>
    <message>
        <source>Details for {name}</source>
        <translation>Detalhes de {name}</translation>
    </message>
    <message>
        <source>{name} has corrections. Start over?</source>
        <translation>{name} tem correções. Recomeçar?</translation>
    </message>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>%n destes arquivos tem correções. Recomeçar?</numerusform>
            <numerusform>%n destes arquivos têm correções. Recomeçar?</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Parar de monitorar</translation>
    </message>
    <message>
        <source>The new text and files will not have them. The corrected text is kept as an earlier version, which you can restore in the Library.</source>
        <translation>O novo texto e os novos arquivos não as terão. O texto corrigido fica guardado como versão anterior, que você pode restaurar na Biblioteca.</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>Manter meu texto</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>The list of files is damaged.</source>
        <translation>A lista de arquivos está danificada.</translation>
    </message>
    <message>
        <source>There is nothing to do in that folder.</source>
        <translation>Não há nada a fazer nessa pasta.</translation>
    </message>
    <message>
        <source>It holds no recording or document of a kind that Tolka reads.</source>
        <translation>Ela não contém gravações nem documentos de um tipo que o Tolka leia.</translation>
    </message>
    <message>
        <source>{path} could not be opened.</source>
        <translation>Não foi possível abrir {path}.</translation>
    </message>
    <message>
        <source>It may have been moved, or no program is set to open this kind of file.</source>
        <translation>Ele pode ter sido movido, ou não há programa definido para abrir esse tipo de arquivo.</translation>
    </message>
    <message>
        <source>The sample cannot be copied to {path}.</source>
        <translation>Não é possível copiar o exemplo para {path}.</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Verifique se há espaço no disco.</translation>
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
        <translation>Ocorrência anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Próxima ocorrência</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar e substituir</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Substituir por</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Substituir tudo</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palavras inteiras</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Diferenciar maiúsculas</translation>
    </message>
    <message>
        <source>Where to replace</source>
        <translation>Onde substituir</translation>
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
        <translation>Sem resultados</translation>
    </message>
</context>
<context>
    <name>FrameRateDialog</name>
    <message>
        <source>This video has {rate:.5g} frames a second.</source>
        <translation>Este vídeo tem {rate:.5g} quadros por segundo.</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Feitas para</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Quadros por segundo</translation>
    </message>
    <message>
        <source>To play at</source>
        <translation>Para reproduzir a</translation>
    </message>
</context>
<context>
    <name>Glossaries</name>
    <message>
        <source>My glossary</source>
        <translation>Meu glossário</translation>
    </message>
    <message>
        <source>Unnamed glossary {key}</source>
        <translation>Glossário sem nome {key}</translation>
    </message>
</context>
<context>
    <name>GlossaryChoice</name>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Your own names and terms, and how to translate them. Glossaries are made in Settings, and also apply to typed text and live captions.</source>
        <translation>Seus próprios nomes e termos, e como traduzi-los. Os glossários são criados em Configurações e também valem para texto digitado e legendas ao vivo.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
</context>
<context>
    <name>GlossaryEditor</name>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>New glossary</source>
        <translation>Novo glossário</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Tradução</translation>
    </message>
    <message>
        <source>Only into (language)</source>
        <translation>Só para (idioma)</translation>
    </message>
    <message>
        <source>A term with no translation is kept as it is, such as a surname. Transcription also expects these spellings.</source>
        <translation>Um termo sem tradução fica como está, como um sobrenome. A transcrição também leva em conta essas grafias.</translation>
    </message>
    <message>
        <source>Remove term</source>
        <translation>Remover termo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Glossary terms</source>
        <translation>Termos do glossário</translation>
    </message>
    <message>
        <source>Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>Glossários (*.csv *.tsv *.txt *.xlsx);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>Importar um glossário</translation>
    </message>
    <message>
        <source>Term ({language})</source>
        <translation>Termo ({language})</translation>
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
        <translation>Seus glossários</translation>
    </message>
    <message>
        <source>Names to keep, and terms to translate your way. Choose one on the Files page.</source>
        <translation>Nomes a manter e termos a traduzir do seu jeito. Escolha um na página Arquivos.</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Novo…</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>Não é possível ler o arquivo</translation>
    </message>
    <message>
        <source>Terms: {count}</source>
        <translation>Termos: {count}</translation>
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
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Change its terms or its name</source>
        <translation>Alterar os termos ou o nome</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Pasta de trabalho do Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar na pasta</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportado.</translation>
    </message>
    <message>
        <source>Delete the glossary “{name}”?</source>
        <translation>Excluir o glossário “{name}”?</translation>
    </message>
    <message>
        <source>Its terms cannot be brought back, unless you export them first. Files that are waiting with it are done without a glossary.</source>
        <translation>Os termos não poderão ser recuperados, a menos que você os exporte antes. Os arquivos em espera que o usam serão processados sem glossário.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Show folder</source>
        <translation>Mostrar pasta</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Limpar…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>The library, the file list, unfinished work, the log: {size}. Corrected work stays until you delete it.</source>
        <translation>A biblioteca, a lista de arquivos, os trabalhos não concluídos e o registro: {size}. Os trabalhos corrigidos ficam até você excluí-los.</translation>
    </message>
    <message>
        <source>The library is emptied, with its live sessions and any corrections made in Review. Your files, results, models, glossaries, translation memory and settings stay.</source>
        <translation>A biblioteca é esvaziada, com as sessões ao vivo e as correções feitas na Revisão. Seus arquivos, resultados, modelos, glossários, memória de tradução e configurações são mantidos.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>Limpar o histórico?</translation>
    </message>
    <message>
        <source>These have corrections, which cannot be brought back: {names}.</source>
        <translation>Estes trabalhos têm correções, que não poderão ser recuperadas: {names}.</translation>
    </message>
    <message>
        <source>Clear the history, with your corrections?</source>
        <translation>Limpar o histórico, com as suas correções?</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then clear the history.</source>
        <translation>Espere o trabalho terminar ou cancele-o antes de limpar o histórico.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>O Tolka ainda está trabalhando.</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>O histórico foi limpo.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>Importar um modelo</translation>
    </message>
    <message>
        <source>Model to import</source>
        <translation>Modelo a importar</translation>
    </message>
    <message>
        <source>A file, a folder, or a model&apos;s address on Hugging Face</source>
        <translation>Um arquivo, uma pasta ou o endereço de um modelo no Hugging Face</translation>
    </message>
    <message>
        <source>Its own name</source>
        <translation>O nome original</translation>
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
        <translation>Adicione os modelos que o Tolka salvou em outro computador ou um modelo que você baixou por conta própria. O Tolka pode usar modelos Whisper, Parakeet, M2M-100, SMALL-100 e T5, como um que tenha treinamento adicional para o seu idioma.</translation>
    </message>
    <message>
        <source>Needed only for a SMALL-100 or M2M-100 translator.</source>
        <translation>Necessário só para um tradutor SMALL-100 ou M2M-100.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Baseado em</translation>
    </message>
    <message>
        <source>Choose a file of models</source>
        <translation>Escolher um arquivo de modelos</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>Escolher a pasta de um modelo</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Arquivo…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Pasta…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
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
        <translation>africâner</translation>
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
        <translation>assamês</translation>
    </message>
    <message>
        <source>Asturian</source>
        <translation>asturiano</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>azerbaijano</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>basquir</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>bielorrusso</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>búlgaro</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>bengali</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>tibetano</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>bretão</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>bósnio</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>catalão</translation>
    </message>
    <message>
        <source>Cebuano</source>
        <translation>cebuano</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>tcheco</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>galês</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>dinamarquês</translation>
    </message>
    <message>
        <source>German</source>
        <translation>alemão</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>grego</translation>
    </message>
    <message>
        <source>English</source>
        <translation>inglês</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>espanhol</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>estoniano</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>basco</translation>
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
        <translation>finlandês</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>feroês</translation>
    </message>
    <message>
        <source>French</source>
        <translation>francês</translation>
    </message>
    <message>
        <source>Western Frisian</source>
        <translation>frísio ocidental</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>irlandês</translation>
    </message>
    <message>
        <source>Scottish Gaelic</source>
        <translation>gaélico escocês</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>galego</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>guzerate</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>hauçá</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>havaiano</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>hebraico</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>híndi</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>croata</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>crioulo haitiano</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>húngaro</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>armênio</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>indonésio</translation>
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
        <translation>islandês</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italiano</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>japonês</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>javanês</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>georgiano</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>cazaque</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>khmer</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>canarim</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>coreano</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latim</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>luxemburguês</translation>
    </message>
    <message>
        <source>Ganda</source>
        <translation>luganda</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>lingala</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>laosiano</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>lituano</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>letão</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>malgaxe</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>maori</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>macedônio</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>malaiala</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>mongol</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>marati</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>malaio</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>maltês</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>birmanês</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>nepalês</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>holandês</translation>
    </message>
    <message>
        <source>Norwegian Nynorsk</source>
        <translation>norueguês nynorsk</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>norueguês</translation>
    </message>
    <message>
        <source>Northern Sotho</source>
        <translation>soto setentrional</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>occitano</translation>
    </message>
    <message>
        <source>Odia</source>
        <translation>oriá</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>panjabi</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>polonês</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>pashto</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>português</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>romeno</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>russo</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>sânscrito</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>sindi</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>cingalês</translation>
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
        <translation>xona</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>somali</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>albanês</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>sérvio</translation>
    </message>
    <message>
        <source>Swati</source>
        <translation>suázi</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>sundanês</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>sueco</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>suaíli</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>tâmil</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>télugo</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>tadjique</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>tailandês</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>turcomeno</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>tagalo</translation>
    </message>
    <message>
        <source>Tswana</source>
        <translation>tswana</translation>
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
        <translation>uzbeque</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>vietnamita</translation>
    </message>
    <message>
        <source>Wolof</source>
        <translation>uolofe</translation>
    </message>
    <message>
        <source>Xhosa</source>
        <translation>xhosa</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>iídiche</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>iorubá</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>cantonês</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>chinês</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>chinês (simplificado)</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>chinês (tradicional)</translation>
    </message>
    <message>
        <source>Zulu</source>
        <translation>zulu</translation>
    </message>
</context>
<context>
    <name>LanguageAdder</name>
    <message>
        <source>Language of scans</source>
        <translation>Idioma das digitalizações</translation>
    </message>
    <message>
        <source>Choose a language</source>
        <translation>Escolher um idioma</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Install the language</source>
        <translation>Instalar o idioma</translation>
    </message>
    <message>
        <source>Each is downloaded when a page needs it, under the Apache-2.0 licence.</source>
        <translation>Cada um é baixado quando uma página precisa dele, sob a licença Apache-2.0.</translation>
    </message>
    <message>
        <source>On this computer already: {languages}</source>
        <translation>Já neste computador: {languages}</translation>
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
        <translation>Idioma não encontrado</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Todos os idiomas</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>The language changes when the window is opened again.</source>
        <translation>O idioma mudará quando a janela for aberta de novo.</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>Reabrir agora</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>Every language but English is machine-written.</source>
        <translation>Exceto o inglês, todos os idiomas são traduções automáticas.</translation>
    </message>
    <message>
        <source>Language of this window</source>
        <translation>Idioma desta janela</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Search names and text</source>
        <translation>Buscar em nomes e texto</translation>
    </message>
    <message>
        <source>Corrected work and live sessions stay until you delete them. Other text is forgotten once the files written from it are gone.</source>
        <translation>Os trabalhos corrigidos e as sessões ao vivo ficam até você excluí-los. Os demais textos são descartados quando os arquivos criados a partir deles deixam de existir.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Ainda não há nada aqui</translation>
    </message>
    <message>
        <source>Transcripts, translated documents and live sessions gather here.</source>
        <translation>Transcrições, documentos traduzidos e sessões ao vivo ficam reunidos aqui.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Testar um exemplo</translation>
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
        <translation>{count} no total</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sem resultados</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Split at the cursor</source>
        <translation>Dividir no cursor</translation>
    </message>
    <message>
        <source>Merge lines</source>
        <translation>Juntar linhas</translation>
    </message>
    <message>
        <source>Insert a line below</source>
        <translation>Inserir linha abaixo</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>Inserir linha acima</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>Excluir linhas</translation>
    </message>
    <message>
        <source>Copy as a quote</source>
        <translation>Copiar como citação</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin, and split.</source>
        <translation>Coloque o cursor onde a nova linha deve começar e divida.</translation>
    </message>
    <message>
        <source>Deleted a line.</source>
        <translation>Uma linha foi excluída.</translation>
    </message>
    <message>
        <source>Lines deleted: {count}.</source>
        <translation>Linhas excluídas: {count}.</translation>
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
        <translation>Duvidoso: {words}</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Falante</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcrição</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Characters in the widest line</source>
        <translation>Caracteres na linha mais longa</translation>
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
        <translation>Linhas</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>Reproduzir esta linha</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais devagar</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
    <message>
        <source>It cannot be played, but its text can still be corrected.</source>
        <translation>Não é possível reproduzir, mas o texto ainda pode ser corrigido.</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Start or stop</source>
        <translation>Iniciar ou parar</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>Sessões anteriores</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Look for microphones again</source>
        <translation>Procurar microfones de novo</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar idioma</translation>
    </message>
    <message>
        <source>Language spoken</source>
        <translation>Idioma falado</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traduzir para</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Sem tradução</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Legendas</translation>
    </message>
    <message>
        <source>Press Start, and what is said appears here.</source>
        <translation>Pressione Iniciar, e o que for dito aparecerá aqui.</translation>
    </message>
    <message>
        <source>Keep the sound</source>
        <translation>Guardar o som</translation>
    </message>
    <message>
        <source>Record the session, so that you can play it and transcribe it again later</source>
        <translation>Gravar a sessão, para você poder reproduzi-la e transcrevê-la de novo depois</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Abrir na Revisão</translation>
    </message>
    <message>
        <source>Floating captions</source>
        <translation>Legendas flutuantes</translation>
    </message>
    <message>
        <source>Show the captions above all other windows</source>
        <translation>Mostrar as legendas sobre todas as outras janelas</translation>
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
        <translation>Procurar de novo</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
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
        <translation>Onde está {name} agora?</translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message>
        <source>Translation memory</source>
        <translation>Memória de tradução</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the translation memory</source>
        <translation>Buscar na memória de tradução</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
        <translation>Limpar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportado.</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>Não há nada com essas palavras.</translation>
    </message>
    <message>
        <source>Empty. Correct a translation in Review, or import a TMX file.</source>
        <translation>Está vazia. Corrija uma tradução na Revisão ou importe um arquivo TMX.</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>Importando {name}…</translation>
    </message>
    <message>
        <source>The newest {shown} of {total}. Search to find others.</source>
        <translation>Os {shown} mais recentes de {total}. Use a busca para achar outros.</translation>
    </message>
    <message>
        <source>Entries: {count}. Double-click one to change it.</source>
        <translation>Itens: {count}. Clique duas vezes em um para alterá-lo.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>Excluir %n item?</numerusform>
            <numerusform>Excluir %n itens?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this entry?</source>
        <translation>Excluir este item?</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Clear the whole translation memory?</source>
        <translation>Limpar toda a memória de tradução?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>This cannot be undone. Your corrected files stay as they are.</source>
        <translation>Isso não pode ser desfeito. Seus arquivos corrigidos ficam como estão.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx *.TMX);;All files (*)</source>
        <translation>Memórias de tradução (*.tmx *.TMX);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx)</source>
        <translation>Memórias de tradução (*.tmx)</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}.</source>
        <translation>Adicionados: {added}. Já existentes: {known}.</translation>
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
        <translation>Tradução</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Alterado</translation>
    </message>
    <message>
        <source>A newer translation of this sentence is used instead.</source>
        <translation>Uma tradução mais recente desta frase é usada no lugar.</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Substituído</translation>
    </message>
</context>
<context>
    <name>MemoryRow</name>
    <message>
        <source>On</source>
        <translation>Ativado</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>A sentence that you corrected or confirmed is used when it comes again.</source>
        <translation>Uma frase que você corrigiu ou confirmou é usada quando aparece de novo.</translation>
    </message>
    <message>
        <source>Remember my corrections</source>
        <translation>Lembrar minhas correções</translation>
    </message>
</context>
<context>
    <name>MemoryTable</name>
    <message>
        <source>Entries</source>
        <translation>Itens</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>&amp;Abrir arquivos…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir &amp;pasta…</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>&amp;Monitorar uma pasta…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation>Testar o &amp;exemplo</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>&amp;Configurações</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Fechar janela</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>Mostrar o &amp;registro</translation>
    </message>
    <message>
        <source>&amp;About Tolka</source>
        <translation>&amp;Sobre o Tolka</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tolka works with models that stay on this computer. Choose which to use:</source>
        <translation>O Tolka trabalha com modelos que ficam neste computador. Escolha quais usar:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>For turning speech into text</source>
        <translation>Para transformar fala em texto</translation>
    </message>
    <message>
        <source>For translating</source>
        <translation>Para traduzir</translation>
    </message>
    <message>
        <source>For summaries</source>
        <translation>Para resumir</translation>
    </message>
    <message>
        <source>For telling speakers apart</source>
        <translation>Para distinguir falantes</translation>
    </message>
    <message>
        <source>For reading scans and photos</source>
        <translation>Para ler digitalizações e fotos</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Recomendado para {language}</translation>
    </message>
    <message>
        <source>Leave out for now</source>
        <translation>Deixar de fora por enquanto</translation>
    </message>
    <message>
        <source>“Retry” adds it later</source>
        <translation>“Tentar de novo” o adiciona depois</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>Já instalado</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>Licença {licence}</translation>
    </message>
    <message>
        <source>This can be done without a download</source>
        <translation>Isso pode ser feito sem baixar nada</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Baixar</translation>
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
        <translation>Remover</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Danificado</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} em disco</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>{size} para baixar</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>Licença {licence}</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Recomendado para {language}</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>Reinstalar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Its files are intact, and it passed its test.</source>
        <translation>Os arquivos estão intactos, e ele passou no teste.</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Ele pode ser baixado de novo.</translation>
    </message>
    <message>
        <source>Remove the model {name}?</source>
        <translation>Remover o modelo {name}?</translation>
    </message>
    <message>
        <source>To use it again, you will have to import it again.</source>
        <translation>Para voltar a usá-lo, você terá que importá-lo de novo.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Removendo…</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Quickest</source>
        <translation>O mais rápido</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Most languages</source>
        <translation>Mais idiomas</translation>
    </message>
    <message>
        <source>Very accurate, but slow</source>
        <translation>Muito preciso, mas lento</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>O mais preciso</translation>
    </message>
    <message>
        <source>From English only</source>
        <translation>Só do inglês</translation>
    </message>
    <message>
        <source>{quality} ({name})</source>
        <translation>{quality} ({name})</translation>
    </message>
    <message>
        <source>Language for scans ({name})</source>
        <translation>Idioma para digitalizações ({name})</translation>
    </message>
    <message>
        <source>Model “{name}”</source>
        <translation>Modelo “{name}”</translation>
    </message>
    <message>
        <source>The smallest, and it makes the most mistakes</source>
        <translation>O menor, e o que mais comete erros</translation>
    </message>
    <message>
        <source>Good for clear speech, and less so for noise</source>
        <translation>Bom com fala clara, nem tanto com ruído</translation>
    </message>
    <message>
        <source>Accurate, and knows about 100 languages</source>
        <translation>É preciso e conhece cerca de 100 idiomas</translation>
    </message>
    <message>
        <source>Knows about 100 languages</source>
        <translation>Conhece cerca de 100 idiomas</translation>
    </message>
    <message>
        <source>Fast too, but only for 25 European languages</source>
        <translation>Também é rápido, mas só para 25 idiomas europeus</translation>
    </message>
    <message>
        <source>Translates between 100 languages</source>
        <translation>Traduz entre 100 idiomas</translation>
    </message>
    <message>
        <source>Translates English into German, French and Romanian</source>
        <translation>Traduz do inglês para alemão, francês e romeno</translation>
    </message>
    <message>
        <source>Writes a short summary of a long text</source>
        <translation>Escreve um resumo curto de um texto longo</translation>
    </message>
    <message>
        <source>Tells who says what</source>
        <translation>Distingue quem diz o quê</translation>
    </message>
    <message>
        <source>Script and orientation</source>
        <translation>Escrita e orientação</translation>
    </message>
    <message>
        <source>Serbian (Cyrillic)</source>
        <translation>Sérvio (cirílico)</translation>
    </message>
    <message>
        <source>Serbian (Latin)</source>
        <translation>Sérvio (latino)</translation>
    </message>
    <message>
        <source>Speech model ({name})</source>
        <translation>Modelo de fala ({name})</translation>
    </message>
    <message>
        <source>Translator ({name})</source>
        <translation>Tradutor ({name})</translation>
    </message>
    <message>
        <source>Summariser ({name})</source>
        <translation>Modelo de resumos ({name})</translation>
    </message>
    <message>
        <source>Speaker model ({name})</source>
        <translation>Modelo de falantes ({name})</translation>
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
        <translation>Salvar para outro computador…</translation>
    </message>
    <message>
        <source>Puts the installed models into one file, to import there</source>
        <translation>Reúne os modelos instalados em um arquivo, para importar lá</translation>
    </message>
    <message>
        <source>Models do Tolka&apos;s work. Each is downloaded when it is first needed.</source>
        <translation>Os modelos fazem o trabalho do Tolka. Cada um é baixado na primeira vez em que é necessário.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} em disco</translation>
    </message>
    <message>
        <source>Speech into text</source>
        <translation>Fala em texto</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Falantes</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Tradução</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Resumos</translation>
    </message>
    <message>
        <source>Languages of scans and photos</source>
        <translation>Idiomas de digitalizações e fotos</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Danificados</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
    <message>
        <source>It is used whenever it is needed.</source>
        <translation>Ele é usado sempre que necessário.</translation>
    </message>
    <message>
        <source>Choose “Use” beside it to work with it.</source>
        <translation>Para trabalhar com o modelo, escolha “Usar” ao lado dele.</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importado.</translation>
    </message>
    <message>
        <source>Save the models for another computer</source>
        <translation>Salvar os modelos para outro computador</translation>
    </message>
    <message>
        <source>Saving the models…</source>
        <translation>Salvando os modelos…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import” on this page.</source>
        <translation>No outro computador, escolha “Importar” nesta página.</translation>
    </message>
    <message>
        <source>The models are saved in one file.</source>
        <translation>Os modelos foram salvos em um arquivo.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar na pasta</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name this session</source>
        <translation>Nomear esta sessão</translation>
    </message>
    <message>
        <source>Name of the session</source>
        <translation>Nome da sessão</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>Mais opções</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>PDF with the same layout</source>
        <translation>PDF com o mesmo layout</translation>
    </message>
    <message>
        <source>Word file</source>
        <translation>Arquivo do Word</translation>
    </message>
    <message>
        <source>PDFs and scans</source>
        <translation>PDFs e digitalizações</translation>
    </message>
    <message>
        <source>The kind of file that their translation is saved as.</source>
        <translation>O tipo de arquivo em que a tradução é salva.</translation>
    </message>
    <message>
        <source>Pictures in folders</source>
        <translation>Imagens em pastas</translation>
    </message>
    <message>
        <source>Also read the text in a folder&apos;s scans and photos.</source>
        <translation>Ler também o texto das digitalizações e fotos de uma pasta.</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>Ambos os idiomas</translation>
    </message>
    <message>
        <source>Keep the original beside its translation.</source>
        <translation>Manter o original ao lado da tradução.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Also write a machine-made summary of each file.</source>
        <translation>Criar também um resumo automático de cada arquivo.</translation>
    </message>
    <message>
        <source>Subtitled copy</source>
        <translation>Cópia legendada</translation>
    </message>
    <message>
        <source>Also copy each video, with a subtitle track for each language.</source>
        <translation>Copiar também cada vídeo, com uma faixa de legendas por idioma.</translation>
    </message>
    <message>
        <source>Straight into English</source>
        <translation>Direto para o inglês</translation>
    </message>
    <message>
        <source>Write an English transcript, whatever language is spoken.</source>
        <translation>Criar uma transcrição em inglês, seja qual for o idioma falado.</translation>
    </message>
    <message>
        <source>Words to expect</source>
        <translation>Palavras esperadas</translation>
    </message>
    <message>
        <source>Names and spellings in a recording.</source>
        <translation>Nomes e grafias de uma gravação.</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>Faixa de áudio</translation>
    </message>
    <message>
        <source>For a video that has several.</source>
        <translation>Para um vídeo que tenha várias.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Codificação do texto</translation>
    </message>
    <message>
        <source>For text that comes out garbled.</source>
        <translation>Para texto que sai com caracteres estranhos.</translation>
    </message>
    <message>
        <source>These apply to the files that you add or retry next.</source>
        <translation>Valem para os próximos arquivos que você adicionar ou tentar de novo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Tolka captions</source>
        <translation>Legendas do Tolka</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Legendas</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Tradução</translation>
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
        <translation>Original e tradução</translation>
    </message>
    <message>
        <source>Original only</source>
        <translation>Só o original</translation>
    </message>
    <message>
        <source>Translation only</source>
        <translation>Só a tradução</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto menor</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto maior</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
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
        <translation>Tradução</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Página {number} de {count}</translation>
    </message>
    <message>
        <source>This does not fit, so a note holds all of it. A shorter wording may fit.</source>
        <translation>Não cabe, por isso o texto completo vai em uma nota. Uma redação mais curta pode caber.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Ao vivo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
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
        <translation>Configurações</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>Recognising the text</source>
        <translation>Reconhecendo o texto</translation>
    </message>
    <message>
        <source>Handwriting and blurred print cannot be read.</source>
        <translation>Não é possível ler texto escrito à mão ou borrado.</translation>
    </message>
    <message>
        <source>No text was found in the picture.</source>
        <translation>Nenhum texto foi encontrado na imagem.</translation>
    </message>
    <message>
        <source>Check the marked words against the picture</source>
        <translation>Compare as palavras marcadas com a imagem</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>line {number}</source>
        <translation>linha {number}</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>página {number}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>parágrafo {number}</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>slide {number}</translation>
    </message>
    <message>
        <source>body</source>
        <translation>corpo</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>indicador</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>gráfico</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>comentário</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comentários</translation>
    </message>
    <message>
        <source>cross-reference</source>
        <translation>referência cruzada</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>diagrama</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>desenho</translation>
    </message>
    <message>
        <source>embedded object</source>
        <translation>objeto incorporado</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>notas de fim</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>rodapé</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>notas de rodapé</translation>
    </message>
    <message>
        <source>form</source>
        <translation>formulário</translation>
    </message>
    <message>
        <source>header</source>
        <translation>cabeçalho</translation>
    </message>
    <message>
        <source>header or footer</source>
        <translation>cabeçalho ou rodapé</translation>
    </message>
    <message>
        <source>input hint</source>
        <translation>mensagem de entrada</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>anotações</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagem</translation>
    </message>
    <message>
        <source>picture description</source>
        <translation>descrição da imagem</translation>
    </message>
    <message>
        <source>print header</source>
        <translation>cabeçalho de impressão</translation>
    </message>
    <message>
        <source>section name</source>
        <translation>nome da seção</translation>
    </message>
    <message>
        <source>slide layout</source>
        <translation>layout do slide</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>sumário</translation>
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
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Position in seconds</source>
        <translation>Posição em segundos</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Voltar</translation>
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
        <translation>Texto até agora</translation>
    </message>
    <message>
        <source>Heard so far in {name}</source>
        <translation>Ouvido até agora em {name}</translation>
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
        <translation>Transcrevendo</translation>
    </message>
    <message>
        <source>Telling the speakers apart</source>
        <translation>Distinguindo os falantes</translation>
    </message>
    <message>
        <source>Recognising the text</source>
        <translation>Reconhecendo o texto</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>Traduzindo</translation>
    </message>
    <message>
        <source>Waiting for another Tolka that is installing: {model}</source>
        <translation>Aguardando outro Tolka que está instalando: {model}</translation>
    </message>
    <message>
        <source>Downloading: {model}</source>
        <translation>Baixando: {model}</translation>
    </message>
    <message>
        <source>The server is busy, and has asked Tolka to wait</source>
        <translation>O servidor está ocupado e pediu ao Tolka que aguarde</translation>
    </message>
    <message>
        <source>Preparing for this computer: {model}</source>
        <translation>Preparando para este computador: {model}</translation>
    </message>
    <message>
        <source>Testing: {model}</source>
        <translation>Testando: {model}</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>Montando as páginas</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>Resumindo</translation>
    </message>
    <message>
        <source>Copying the video with its subtitles</source>
        <translation>Copiando o vídeo com as legendas</translation>
    </message>
    <message>
        <source>Comparing the subtitles with the speech</source>
        <translation>Comparando as legendas com a fala</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} de {total}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>about {s} s left</source>
        <translation>restante: cerca de {s} s</translation>
    </message>
    <message>
        <source>about {h} h {m} min left</source>
        <translation>restante: cerca de {h} h {m} min</translation>
    </message>
    <message>
        <source>about {m} min left</source>
        <translation>restante: cerca de {m} min</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Cancel all</source>
        <translation>Cancelar tudo</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>Limpar concluídos</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>Concluídos: {done} de {total}</translation>
    </message>
    <message>
        <source>{count} partly done</source>
        <translation>Parciais: {count}</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>Com erro: {count}</translation>
    </message>
</context>
<context>
    <name>QueueRunner</name>
    <message>
        <source>Its glossary has been deleted, so it is done without one.</source>
        <translation>O glossário foi excluído, por isso o arquivo é processado sem glossário.</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Live session, {date}</source>
        <translation>Sessão ao vivo, {date}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Ainda não há nada para revisar</translation>
    </message>
    <message>
        <source>When a file is done, open it here to listen, search and correct it.</source>
        <translation>Quando um arquivo estiver concluído, abra-o aqui para ouvir, buscar e corrigir.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Testar um exemplo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Translation to show</source>
        <translation>Tradução a exibir</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Falantes</translation>
    </message>
    <message>
        <source>The text of {name} is no longer stored.</source>
        <translation>O texto de {name} não está mais guardado.</translation>
    </message>
    <message>
        <source>To review it, choose “Start over” on the Files page.</source>
        <translation>Para revisá-lo, escolha “Recomeçar” na página Arquivos.</translation>
    </message>
    <message>
        <source>{name} is no longer in {folder}.</source>
        <translation>{name} não está mais em {folder}.</translation>
    </message>
    <message>
        <source>Its text can still be corrected.</source>
        <translation>O texto ainda pode ser corrigido.</translation>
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
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Salvo como {name}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Substituir arquivos existentes</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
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
        <translation>Nada foi salvo ainda</translation>
    </message>
    <message>
        <source>Delete this session…</source>
        <translation>Excluir esta sessão…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>Transcrição…</translation>
    </message>
    <message>
        <source>Damaged lines are left out: {count}.</source>
        <translation>Linhas danificadas omitidas: {count}.</translation>
    </message>
    <message>
        <source>What is left of them is in {path}.</source>
        <translation>O que resta delas está em {path}.</translation>
    </message>
    <message>
        <source>Translation into {language}…</source>
        <translation>Tradução para o {language}…</translation>
    </message>
    <message>
        <source>Transcript with {language}…</source>
        <translation>Transcrição com {language}…</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>Som (*.wav)</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Som…</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texto simples (*.txt)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Documento do Word (*.docx)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>Legendas SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>Legendas WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON com tempos por palavra (*.json)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportado.</translation>
    </message>
    <message>
        <source>Delete the session “{name}”?</source>
        <translation>Excluir a sessão “{name}”?</translation>
    </message>
    <message>
        <source>Its text, its corrections and any sound kept with it cannot be brought back.</source>
        <translation>O texto, as correções e qualquer som guardado com ela não poderão ser recuperados.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
        <translation>Lembrar esta frase</translation>
    </message>
    <message>
        <source>There is no translation here to remember.</source>
        <translation>Não há tradução aqui para lembrar.</translation>
    </message>
    <message>
        <source>It is in the translation memory.</source>
        <translation>Está na memória de tradução.</translation>
    </message>
</context>
<context>
    <name>SessionBar</name>
    <message>
        <source>Transcribe all again</source>
        <translation>Retranscrever tudo</translation>
    </message>
    <message>
        <source>The sound of this session was in {path}, which has been moved or changed.</source>
        <translation>O som desta sessão estava em {path}, que foi movido ou alterado.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept, so it cannot be played.</source>
        <translation>O som desta sessão não foi guardado, por isso não é possível reproduzi-la.</translation>
    </message>
    <message>
        <source>Transcribed again with {model}.</source>
        <translation>Transcrita de novo com {model}.</translation>
    </message>
    <message>
        <source>These are the live captions. A slower model can make fewer errors.</source>
        <translation>Estas são as legendas ao vivo. Um modelo mais lento pode cometer menos erros.</translation>
    </message>
    <message>
        <source>{model} (recommended)</source>
        <translation>{model} (recomendado)</translation>
    </message>
    <message>
        <source>Download: {size}</source>
        <translation>Download: {size}</translation>
    </message>
    <message>
        <source>Transcribe this session again?</source>
        <translation>Transcrever esta sessão de novo?</translation>
    </message>
    <message>
        <source>The new text starts without your corrections. The corrected text is kept: “Versions” in the Library brings it back.</source>
        <translation>O novo texto começa sem as suas correções. O texto corrigido fica guardado: recupere-o com “Versões”, na Biblioteca.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Retranscrever</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The earlier text is kept: “Versions” in the Library brings it back.</source>
        <translation>O texto anterior fica guardado: recupere-o com “Versões”, na Biblioteca.</translation>
    </message>
    <message>
        <source>The live session has been transcribed again.</source>
        <translation>A sessão ao vivo foi transcrita de novo.</translation>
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
        <translation>Glossários</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>Memória de tradução</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Legendas</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacidade</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avançado</translation>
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
        <translation>Modelo de fala</translation>
    </message>
    <message>
        <source>Live captions model</source>
        <translation>Modelo de legendas ao vivo</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>Modelo de tradução</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualidade</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Turns recordings into text. The Models page describes each one.</source>
        <translation>Transforma gravações em texto. A página Modelos descreve cada um.</translation>
    </message>
    <message>
        <source>Choose a quicker one if captions fall behind.</source>
        <translation>Escolha um mais rápido se as legendas atrasarem.</translation>
    </message>
    <message>
        <source>For files, typed text and live captions.</source>
        <translation>Para arquivos, texto digitado e legendas ao vivo.</translation>
    </message>
    <message>
        <source>“Fast” takes less time, and makes a few more mistakes.</source>
        <translation>“Rápida” leva menos tempo e comete alguns erros a mais.</translation>
    </message>
    <message>
        <source>{model} (not downloaded)</source>
        <translation>{model} (não baixado)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Save results in</source>
        <translation>Salvar resultados em</translation>
    </message>
    <message>
        <source>Transcript formats</source>
        <translation>Formatos de transcrição</translation>
    </message>
    <message>
        <source>Documents keep their own format.</source>
        <translation>Os documentos mantêm o próprio formato.</translation>
    </message>
    <message>
        <source>The folder of each original</source>
        <translation>A pasta de cada original</translation>
    </message>
    <message>
        <source>A transcript needs at least one format.</source>
        <translation>Uma transcrição precisa de pelo menos um formato.</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>Caracteres por linha</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Linhas por legenda</translation>
    </message>
    <message>
        <source>Longest time on screen, in seconds</source>
        <translation>Tempo máximo na tela, em segundos</translation>
    </message>
    <message>
        <source>Shortest time on screen, in seconds</source>
        <translation>Tempo mínimo na tela, em segundos</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>Por idioma</translation>
    </message>
    <message>
        <source>Faster subtitles are marked in Review. “By language” means 20, but 9 in Chinese, 7 in Japanese and 12 in Korean.</source>
        <translation>Legendas mais rápidas são marcadas na Revisão. “Por idioma” significa 20, mas 9 em chinês, 7 em japonês e 12 em coreano.</translation>
    </message>
    <message>
        <source>Take the first guess</source>
        <translation>Usar o primeiro palpite</translation>
    </message>
    <message>
        <source>Compare several guesses</source>
        <translation>Comparar vários palpites</translation>
    </message>
    <message>
        <source>Avoid repeating words</source>
        <translation>Evitar repetir palavras</translation>
    </message>
    <message>
        <source>How speech is worked out</source>
        <translation>Método de reconhecimento</translation>
    </message>
    <message>
        <source>“Automatic” goes by “Quality”, and suits nearly every recording.</source>
        <translation>“Automático” segue a “Qualidade” e serve para quase toda gravação.</translation>
    </message>
    <message>
        <source>Do the work on</source>
        <translation>Processar com</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>Núcleos do processador a usar</translation>
    </message>
    <message>
        <source>Reading speed, in characters a second</source>
        <translation>Velocidade de leitura, em caracteres por segundo</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>Trabalhar offline</translation>
    </message>
    <message>
        <source>Tolka connects only to download models. This forbids even that.</source>
        <translation>O Tolka só se conecta para baixar modelos. Esta opção impede até isso.</translation>
    </message>
    <message>
        <source>Never connect</source>
        <translation>Nunca conectar</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processador</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Placa de vídeo</translation>
    </message>
    <message>
        <source>NVIDIA graphics card, for translation</source>
        <translation>Placa de vídeo NVIDIA, para tradução</translation>
    </message>
    <message>
        <source>Takes effect when Tolka next starts.</source>
        <translation>Vale a partir da próxima vez que o Tolka for iniciado.</translation>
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
        <translation>As configurações foram salvas por uma versão mais recente do Tolka.</translation>
    </message>
    <message>
        <source>The settings could not be read ({reason}).</source>
        <translation>Não foi possível ler as configurações ({reason}).</translation>
    </message>
    <message>
        <source>The settings have no version number.</source>
        <translation>As configurações não têm número de versão.</translation>
    </message>
    <message>
        <source>The defaults are in use. The old file is kept as {path}.</source>
        <translation>Os valores padrão estão em uso. O arquivo antigo foi mantido como {path}.</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {reason}.</source>
        <translation>Não é possível salvar as configurações: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to {path}.</source>
        <translation>Verifique se há espaço no disco e se você tem permissão para gravar em {path}.</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>To the playhead</source>
        <translation>Até a posição atual</translation>
    </message>
    <message>
        <source>So that the current subtitle starts at the playhead</source>
        <translation>Para que a legenda atual comece na posição de reprodução</translation>
    </message>
    <message>
        <source>Below zero, they come earlier.</source>
        <translation>Com valor negativo, elas aparecem antes.</translation>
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
        <translation>Suas palavras ficam neste computador.</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>Tolka is already running but does not answer.</source>
        <translation>O Tolka já está em execução, mas não responde.</translation>
    </message>
    <message>
        <source>Close it, or end its process, and start Tolka again.</source>
        <translation>Feche-o ou encerre o processo dele e inicie o Tolka de novo.</translation>
    </message>
</context>
<context>
    <name>SpeakerMenu</name>
    <message>
        <source>Speakers</source>
        <translation>Falantes</translation>
    </message>
    <message>
        <source>Give to {name}</source>
        <translation>Atribuir a {name}</translation>
    </message>
    <message>
        <source>Give to a new speaker…</source>
        <translation>Atribuir a um novo falante…</translation>
    </message>
    <message>
        <source>Give to nobody</source>
        <translation>Não atribuir a ninguém</translation>
    </message>
    <message>
        <source>Rename {name}…</source>
        <translation>Renomear {name}…</translation>
    </message>
    <message>
        <source>{name} into</source>
        <translation>{name} com</translation>
    </message>
    <message>
        <source>Rename {name} in every line</source>
        <translation>Renomear {name} em todas as linhas</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>Find speakers again</source>
        <translation>Detectar falantes de novo</translation>
    </message>
    <message>
        <source>Find speakers</source>
        <translation>Detectar falantes</translation>
    </message>
    <message>
        <source>Who says the selected lines?</source>
        <translation>Quem diz as linhas selecionadas?</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Falante</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Loudness of the input</source>
        <translation>Volume da entrada</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Não está ouvindo</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Listening. Nobody is speaking</source>
        <translation>Ouvindo. Ninguém está falando</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Ouvindo</translation>
    </message>
    <message>
        <source>No sound. The input is muted, or nothing is playing</source>
        <translation>Sem som. A entrada está silenciada ou nada está tocando</translation>
    </message>
    <message>
        <source>{state}  ·  Captions are {seconds} s behind</source>
        <translation>{state}  ·  Legendas com {seconds} s de atraso</translation>
    </message>
    <message>
        <source>The input has stopped delivering sound</source>
        <translation>A entrada parou de enviar som</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Finishing the last words…</source>
        <translation>Concluindo as últimas palavras…</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>First point</source>
        <translation>Primeiro ponto</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Segundo ponto</translation>
    </message>
    <message>
        <source>is at</source>
        <translation>está em</translation>
    </message>
    <message>
        <source>belongs at</source>
        <translation>deve ficar em</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>For each point, select a subtitle, click on the waveform where it should start, and choose “Take”. Or type the times.</source>
        <translation>Para cada ponto, selecione uma legenda, clique na forma de onda onde ela deve começar e escolha “Capturar”. Ou digite os tempos.</translation>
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
        <translation>Memória {percent}%</translation>
    </message>
    <message>
        <source>Was: {words}.</source>
        <translation>Antes: {words}.</translation>
    </message>
    <message>
        <source>Now: {words}.</source>
        <translation>Agora: {words}.</translation>
    </message>
</context>
<context>
    <name>SuggestionPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>Sugestões</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Usar a sugestão</translation>
    </message>
    <message>
        <source>Close suggestions</source>
        <translation>Fechar sugestões</translation>
    </message>
    <message>
        <source>Looking for other wordings…</source>
        <translation>Procurando alternativas…</translation>
    </message>
    <message>
        <source>Similar in the translation memory</source>
        <translation>Semelhantes na memória de tradução</translation>
    </message>
    <message>
        <source>Click a wording, or begin the sentence another way.</source>
        <translation>Clique em uma alternativa ou comece a frase de outro jeito.</translation>
    </message>
    <message>
        <source>The model has no other wording.</source>
        <translation>O modelo não tem outra alternativa.</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Something went wrong inside Tolka ({error}).</source>
        <translation>Ocorreu um erro interno no Tolka ({error}).</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, report it with the log from the Help menu.</source>
        <translation>Tente de novo. Se continuar acontecendo, relate o problema e envie o registro do menu Ajuda.</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>Swap languages</source>
        <translation>Inverter idiomas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar idioma</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traduzir para</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Type or paste text, or paste a picture</source>
        <translation>Digite ou cole um texto, ou cole uma imagem</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Tradução</translation>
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
        <translation>Traduzindo…</translation>
    </message>
    <message>
        <source>The translation model cannot translate the other way.</source>
        <translation>O modelo de tradução não traduz no sentido inverso.</translation>
    </message>
    <message>
        <source>Waiting for the translation model</source>
        <translation>Aguardando o modelo de tradução</translation>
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
        <translation>Todas as legendas</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>As selecionadas</translation>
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
        <translation>Tempos</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Começar aqui</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Terminar aqui</translation>
    </message>
    <message>
        <source>Fit to the sound</source>
        <translation>Sincronizar com o som</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>Voltar um quadro</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>Avançar um quadro</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Deslocar…</translation>
    </message>
    <message>
        <source>Stretch between two points…</source>
        <translation>Esticar entre dois pontos…</translation>
    </message>
    <message>
        <source>Convert the frame rate…</source>
        <translation>Converter a taxa de quadros…</translation>
    </message>
    <message>
        <source>Give fast subtitles the free time</source>
        <translation>Dar o tempo livre às legendas rápidas</translation>
    </message>
    <message>
        <source>Break the lines automatically</source>
        <translation>Quebrar as linhas automaticamente</translation>
    </message>
    <message>
        <source>No subtitle that is too fast has free time beside it.</source>
        <translation>Nenhuma legenda rápida demais tem tempo livre ao lado.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Deslocar</translation>
    </message>
    <message>
        <source>Stretch between two points</source>
        <translation>Esticar entre dois pontos</translation>
    </message>
    <message>
        <source>Convert the frame rate</source>
        <translation>Converter a taxa de quadros</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Transcript</source>
        <translation>Transcrição</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Legendas</translation>
    </message>
    <message>
        <source>Choose the video…</source>
        <translation>Escolher o vídeo…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>No video has this name</source>
        <translation>Nenhum vídeo tem este nome</translation>
    </message>
    <message>
        <source>{name} lacks your latest changes. Export it again.</source>
        <translation>{name} não tem as suas últimas alterações. Exporte-o de novo.</translation>
    </message>
    <message>
        <source>Choose the video</source>
        <translation>Escolher o vídeo</translation>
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
        <translation>Exportar para o Word</translation>
    </message>
    <message>
        <source>Prose by speaker</source>
        <translation>Texto corrido por falante</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Taken from the file. Check it.</source>
        <translation>Obtida do arquivo. Confira.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>A table has a time every few lines.</source>
        <translation>A tabela indica o tempo a cada poucas linhas.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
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
        <translation>Verifique se a extensão está certa ou escolha “Codificação do texto” em “Mais opções”.</translation>
    </message>
    <message>
        <source>The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose “Text encoding” under “More options”.</source>
        <translation>O texto não está em UTF-8 e foi lido como {encoding}. Se as letras parecerem erradas, escolha “Codificação do texto” em “Mais opções”.</translation>
    </message>
    <message>
        <source>Choose “Text encoding” under “More options”.</source>
        <translation>Escolha “Codificação do texto” em “Mais opções”.</translation>
    </message>
    <message>
        <source>Use “Replace existing files”, or choose another output folder.</source>
        <translation>Use “Substituir arquivos existentes” ou escolha outra pasta para os resultados.</translation>
    </message>
    <message>
        <source>Choose one with “Translate into”, or ask for “Summary”.</source>
        <translation>Escolha um em “Traduzir para” ou ative “Resumo”.</translation>
    </message>
    <message>
        <source>{name} has several audio tracks ({tracks}), and track {track} was transcribed. Choose another with “Audio track” under “More options”.</source>
        <translation>{name} tem várias faixas de áudio ({tracks}), e a faixa {track} foi transcrita. Escolha outra com “Faixa de áudio”, em “Mais opções”.</translation>
    </message>
    <message>
        <source>The Models page shows the other models.</source>
        <translation>A página Modelos mostra os outros modelos.</translation>
    </message>
    <message>
        <source>Choose a translation model in Settings.</source>
        <translation>Escolha um modelo de tradução em Configurações.</translation>
    </message>
    <message>
        <source>Check it on the Models page, and install it again if it is damaged.</source>
        <translation>Verifique-o na página Modelos e reinstale-o se estiver danificado.</translation>
    </message>
    <message>
        <source>{remedy} If the language was misjudged, name it with “From”.</source>
        <translation>{remedy} Se o idioma foi detectado incorretamente, informe-o em “De”.</translation>
    </message>
    <message>
        <source>This was done before with other options ({options}), and its text is used as it is. “Start over” on the Files page does it again.</source>
        <translation>Isso já foi feito com outras opções ({options}), e o texto é usado como está. Para refazer, escolha “Recomeçar” na página Arquivos.</translation>
    </message>
    <message>
        <source>Or choose “Word file” under “More options”.</source>
        <translation>Ou escolha “Arquivo do Word” em “Mais opções”.</translation>
    </message>
    <message>
        <source>Switch on “Speakers”.</source>
        <translation>Ative “Falantes”.</translation>
    </message>
    <message>
        <source>Choose more formats in Settings.</source>
        <translation>Escolha mais formatos em Configurações.</translation>
    </message>
    <message>
        <source>Choose another with “Name”.</source>
        <translation>Escolha outro em “Nome”.</translation>
    </message>
    <message>
        <source>The Models page shows which are.</source>
        <translation>A página Modelos mostra quais estão.</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>Remova-o primeiro ou escolha outro nome.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and import it again.</source>
        <translation>Remova-o na página Modelos e importe-o de novo.</translation>
    </message>
    <message>
        <source>Remove it on the Models page and install it again.</source>
        <translation>Remova-o na página Modelos e instale-o de novo.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Qualquer número</translation>
    </message>
    <message>
        <source>For more languages and better translations, install the translator “Most languages” on the Models page.</source>
        <translation>Para ter mais idiomas e traduções melhores, instale o tradutor “Mais idiomas” na página Modelos.</translation>
    </message>
    <message>
        <source>In Settings, switch off “Work offline” or choose an installed model. Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>Em Configurações, desative “Trabalhar offline” ou escolha um modelo instalado. Ou traga o modelo de outro computador com “Importar”, na página Modelos.</translation>
    </message>
    <message>
        <source>Choose the speech model “Most languages” in Settings, or a translation into English in place of “Straight into English”.</source>
        <translation>Escolha o modelo de fala “Mais idiomas” em Configurações, ou uma tradução para o inglês em vez de “Direto para o inglês”.</translation>
    </message>
    <message>
        <source>In Settings, set “How speech is worked out” to “Automatic”, or choose the speech model “Most languages”.</source>
        <translation>Em Configurações, defina “Método de reconhecimento” como “Automático” ou escolha o modelo de fala “Mais idiomas”.</translation>
    </message>
    <message>
        <source>{known} For others, choose the speech model “Most languages” in Settings.</source>
        <translation>{known} Para outros, escolha o modelo de fala “Mais idiomas” em Configurações.</translation>
    </message>
    <message>
        <source>Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>Ou traga o modelo de outro computador com “Importar”, na página Modelos.</translation>
    </message>
    <message>
        <source>This speech model has only one way of working out speech.</source>
        <translation>Este modelo de fala tem apenas um método de reconhecimento.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because {host} refused the download of the usual one.</source>
        <translation>Só o tradutor do inglês está disponível, porque {host} recusou o download do tradutor habitual.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one is not installed and Tolka is offline.</source>
        <translation>Só o tradutor do inglês está disponível, porque o habitual não está instalado e o Tolka está offline.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one could not be downloaded.</source>
        <translation>Só o tradutor do inglês está disponível, porque não foi possível baixar o habitual.</translation>
    </message>
    <message>
        <source>Downloading the model {name} ({size}, {licence} licence).</source>
        <translation>Baixando o modelo {name} ({size}, licença {licence}).</translation>
    </message>
    <message>
        <source>Leave “Name” and “Based on” as they were.</source>
        <translation>Deixe “Nome” e “Baseado em” como estavam.</translation>
    </message>
    <message>
        <source>A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between them.</source>
        <translation>Um nome tem até 64 letras minúsculas (a-z) e algarismos, com pontos, hifens ou _ entre eles.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose the model that it was trained from.</source>
        <translation>Em “Baseado em”, escolha o modelo a partir do qual ele foi treinado.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose “Detect”.</source>
        <translation>Em “Baseado em”, escolha “Detectar”.</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model {name} on the Models page and install it again.</source>
        <translation>Atualize o Tolka, ou remova o modelo {name} na página Modelos e instale-o de novo.</translation>
    </message>
    <message>
        <source>Copy it again, or make a new one with “Save for another computer”.</source>
        <translation>Copie-o de novo ou crie outro com “Salvar para outro computador”.</translation>
    </message>
    <message>
        <source>Install the model {name} on the Models page.</source>
        <translation>Instale o modelo {name} na página Modelos.</translation>
    </message>
    <message>
        <source>A model could not be downloaded. Try again, or bring it over from another computer, with “Import” on the Models page.</source>
        <translation>Não foi possível baixar um modelo. Tente de novo ou traga-o de outro computador com “Importar”, na página Modelos.</translation>
    </message>
    <message>
        <source>Only the translator from English is available.</source>
        <translation>Só o tradutor do inglês está disponível.</translation>
    </message>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>%n falante</numerusform>
            <numerusform>%n falantes</numerusform>
        </translation>
    </message>
    <message>
        <source>You have checked this translation</source>
        <translation>Você conferiu esta tradução</translation>
    </message>
    <message>
        <source>From the translation memory</source>
        <translation>Da memória de tradução</translation>
    </message>
    <message>
        <source>Partly from the translation memory</source>
        <translation>Em parte da memória de tradução</translation>
    </message>
    <message>
        <source>Speech that could not be made out</source>
        <translation>Fala que não foi possível entender</translation>
    </message>
    <message>
        <source>Seems to be spoken in another language</source>
        <translation>Parece ser falado em outro idioma</translation>
    </message>
    <message>
        <source>Hard to hear</source>
        <translation>Difícil de ouvir</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>Há repetição</translation>
    </message>
    <message>
        <source>The numbers differ</source>
        <translation>Os números são diferentes</translation>
    </message>
    <message>
        <source>May lack a part, or is much too long</source>
        <translation>Pode faltar uma parte, ou está longa demais</translation>
    </message>
    <message>
        <source>Still in the original language</source>
        <translation>Ainda no idioma original</translation>
    </message>
    <message>
        <source>Seems to be in another language</source>
        <translation>Parece estar em outro idioma</translation>
    </message>
    <message>
        <source>The original has changed since it was translated</source>
        <translation>O original mudou desde que foi traduzido</translation>
    </message>
    <message>
        <source>Put together from parts</source>
        <translation>Montada a partir de trechos</translation>
    </message>
    <message>
        <source>The model cannot read or write one of its words</source>
        <translation>O modelo não consegue ler ou escrever uma das palavras</translation>
    </message>
    <message>
        <source>The glossary&apos;s wording may be missing</source>
        <translation>Pode faltar a tradução do glossário</translation>
    </message>
    <message>
        <source>Taken from a similar sentence: check the differences</source>
        <translation>Tirada de uma frase semelhante: confira as diferenças</translation>
    </message>
    <message>
        <source>A number may have been misread</source>
        <translation>Um número pode ter sido lido errado</translation>
    </message>
    <message>
        <source>A word may have been misread</source>
        <translation>Uma palavra pode ter sido lida errado</translation>
    </message>
    <message>
        <source>Does not fit on the page</source>
        <translation>Não cabe na página</translation>
    </message>
    <message>
        <source>No font has some of its letters</source>
        <translation>Algumas letras não existem em nenhuma fonte</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>Rápida demais para ler</translation>
    </message>
    <message>
        <source>On screen too briefly</source>
        <translation>Pouco tempo na tela</translation>
    </message>
    <message>
        <source>On screen too long</source>
        <translation>Tempo demais na tela</translation>
    </message>
    <message>
        <source>A line is too wide</source>
        <translation>Uma linha é longa demais</translation>
    </message>
    <message>
        <source>Too many lines</source>
        <translation>Linhas demais</translation>
    </message>
    <message>
        <source>Overlaps its neighbour</source>
        <translation>Sobreposta à vizinha</translation>
    </message>
</context>
<context>
    <name>_PagePicture</name>
    <message>
        <source>The page</source>
        <translation>A página</translation>
    </message>
    <message>
        <source>Click for the whole page, and again for the paragraph</source>
        <translation>Clique para ver a página inteira e de novo para ver o parágrafo</translation>
    </message>
</context>
<context>
    <name>_RowPainter</name>
    <message>
        <source>And {count} more.</source>
        <translation>E mais {count}.</translation>
    </message>
    <message>
        <source>Translation: {languages}</source>
        <translation>Tradução: {languages}</translation>
    </message>
</context>
</TS>
