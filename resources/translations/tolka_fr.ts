<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>Listening to the line again…</source>
        <translation>Nouvelle écoute de la ligne…</translation>
    </message>
    <message>
        <source>Translating the line again…</source>
        <translation>Nouvelle traduction de la ligne…</translation>
    </message>
    <message>
        <source>Speakers cannot be found, as the sound of this session was not kept.</source>
        <translation>Impossible de repérer les intervenants, car le son de cette session n’a pas été conservé.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportation terminée.</translation>
    </message>
    <message>
        <source>“{term}” is in the glossary “{name}”.</source>
        <translation>«&#xa0;{term}&#xa0;» figure dans le glossaire «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The subtitles fit the sound as they are.</source>
        <translation>Les sous-titres sont déjà calés sur le son.</translation>
    </message>
    <message>
        <source>The first moved by {first:+.2f} s, and the last by {last:+.2f} s.</source>
        <translation>Le premier a été décalé de {first:+.2f}&#xa0;s, et le dernier de {last:+.2f}&#xa0;s.</translation>
    </message>
    <message>
        <source>Fitted to the sound.</source>
        <translation>Sous-titres calés sur le son.</translation>
    </message>
    <message>
        <source>You changed the text meanwhile, so it stays as it is.</source>
        <translation>Vous avez modifié le texte entre-temps&#xa0;: il reste donc tel quel.</translation>
    </message>
    <message>
        <source>No speech was made out, so the line stays as it is.</source>
        <translation>Aucune parole n’a été reconnue&#xa0;: la ligne reste donc telle quelle.</translation>
    </message>
    <message>
        <source>The speech model heard the same words again.</source>
        <translation>Le modèle de transcription a entendu les mêmes mots.</translation>
    </message>
    <message>
        <source>The translation came out the same again.</source>
        <translation>La nouvelle traduction est identique.</translation>
    </message>
    <message>
        <source>The machine-written summary is ready.</source>
        <translation>Le résumé automatique est prêt.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Voir dans le dossier</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>From</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Détecter la langue</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traduire en</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Sans traduction</translation>
    </message>
    <message>
        <source>Add another language</source>
        <translation>Ajouter une langue</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Intervenants</translation>
    </message>
    <message>
        <source>Tell who says what, as in an interview</source>
        <translation>Indiquer qui dit quoi, comme dans un entretien</translation>
    </message>
    <message>
        <source>Number of speakers</source>
        <translation>Nombre d’intervenants</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>L’utiliser</translation>
    </message>
    <message>
        <source>For {language}, there is a faster speech model with fewer mistakes.</source>
        <translation>En {language}, il existe un modèle de transcription plus rapide, qui fait moins d’erreurs.</translation>
    </message>
    <message>
        <source>More options ({count})</source>
        <translation>Plus d’options ({count})</translation>
    </message>
</context>
<context>
    <name>CommandBar</name>
    <message>
        <source>Review</source>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>Open result</source>
        <translation>Ouvrir le résultat</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Voir dans le dossier</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Remplacer les fichiers</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Recommencer…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Locate file…</source>
        <translation>Localiser le fichier…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>live captions</source>
        <translation>sous-titres en direct</translation>
    </message>
    <message>
        <source>In use: {date}</source>
        <translation>Version utilisée&#xa0;: {date}</translation>
    </message>
    <message>
        <source>Restore {date}</source>
        <translation>Restaurer&#xa0;: {date}</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corrigée</translation>
    </message>
    <message>
        <source>not corrected</source>
        <translation>non corrigée</translation>
    </message>
    <message>
        <source>That version is in use again.</source>
        <translation>Cette version est de nouveau utilisée.</translation>
    </message>
    <message>
        <source>That version is in use again, and its files are written.</source>
        <translation>Cette version est de nouveau utilisée, et ses fichiers sont enregistrés.</translation>
    </message>
    <message>
        <source>{name} has its file again.</source>
        <translation>{name} a retrouvé son fichier.</translation>
    </message>
    <message>
        <source>Delete the selected entries ({count})?</source>
        <translation>Supprimer les éléments sélectionnés ({count})&#xa0;?</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Supprimer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Delete this live session?</source>
        <translation>Supprimer cette session en direct&#xa0;?</translation>
    </message>
    <message>
        <source>Your originals and the files that Tolka wrote stay.</source>
        <translation>Vos propres fichiers et ceux créés à partir du texte sont conservés.</translation>
    </message>
    <message>
        <source>The text goes with its corrections and earlier versions, for good.</source>
        <translation>Le texte sera supprimé définitivement, avec ses corrections et ses versions antérieures.</translation>
    </message>
    <message>
        <source>The text, and any sound kept with a live session, go for good.</source>
        <translation>Le texte sera supprimé définitivement, de même que le son éventuellement conservé avec une session en direct.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then delete.</source>
        <translation>Attendez la fin du travail ou annulez-le avant de supprimer.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka travaille encore.</translation>
    </message>
</context>
<context>
    <name>DevicePicker</name>
    <message>
        <source>Sound input</source>
        <translation>Entrée audio</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Entrée par défaut</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name} (non connecté)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Tolka is still working. Stop and quit?</source>
        <translation>Tolka travaille encore. Arrêter et quitter&#xa0;?</translation>
    </message>
    <message>
        <source>Unfinished files continue when you open Tolka again.</source>
        <translation>Les fichiers inachevés reprendront à la prochaine ouverture de Tolka.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Arrêter et quitter</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Le journal est vide.</translation>
    </message>
    <message>
        <source>The log is in this file:</source>
        <translation>Le journal se trouve dans ce fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Transcribes and translates on your own computer. The network is used only to download models.

Free software, built with Qt, FFmpeg, LiteRT and CTranslate2.</source>
        <translation>Transcrit et traduit sur votre propre ordinateur. Le réseau ne sert qu’à télécharger les modèles.

Logiciel libre, réalisé avec Qt, FFmpeg, LiteRT et CTranslate2.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
</context>
<context>
    <name>DoubtStepper</name>
    <message>
        <source>Tolka marks where it was unsure. It misses some errors.</source>
        <translation>Tolka signale ses doutes. Certaines erreurs lui échappent.</translation>
    </message>
    <message>
        <source>Previous doubt</source>
        <translation>Doute précédent</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Doute suivant</translation>
    </message>
    <message>
        <source>{count} to check</source>
        <translation>{count} à vérifier</translation>
    </message>
    <message>
        <source>No marks. Errors may remain</source>
        <translation>Rien de signalé. Erreurs possibles</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>{name}  ·  {size}  ·  {licence} licence</source>
        <translation>{name}  ·  {size}  ·  licence {licence}</translation>
    </message>
    <message>
        <source>After that, Tolka carries on and works without the internet.</source>
        <translation>Ensuite, Tolka reprend son travail et fonctionne sans Internet.</translation>
    </message>
    <message>
        <source>This needs a one-time download of {size}</source>
        <translation>Il faut télécharger {size}, une seule fois</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is in the translation memory.</source>
        <translation>La phrase est dans la mémoire de traduction.</translation>
    </message>
</context>
<context>
    <name>DropWindow</name>
    <message>
        <source>Recordings, videos, documents and whole folders</source>
        <translation>Enregistrements, vidéos, documents et dossiers entiers</translation>
    </message>
    <message>
        <source>Drop to add</source>
        <translation>Déposez pour ajouter</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Looks right</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Retranscrire</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>Retraduire</translation>
    </message>
    <message>
        <source>Show as subtitles</source>
        <translation>Afficher en sous-titres</translation>
    </message>
    <message>
        <source>Update the translations of changed lines</source>
        <translation>Actualiser les traductions des lignes modifiées</translation>
    </message>
    <message>
        <source>Update translations ({count})</source>
        <translation>Actualiser les traductions ({count})</translation>
    </message>
    <message>
        <source>There are no lines in this result.</source>
        <translation>Ce résultat ne contient aucune ligne.</translation>
    </message>
    <message>
        <source>Double-click to correct. Shift+Enter breaks the line.</source>
        <translation>Double-cliquez pour corriger. Maj+Entrée va à la ligne.</translation>
    </message>
    <message>
        <source>Double-click a line to correct it.</source>
        <translation>Double-cliquez sur une ligne pour la corriger.</translation>
    </message>
    <message>
        <source>Click a line to hear it. Double-click to correct it.</source>
        <translation>Cliquez sur une ligne pour l’écouter. Double-cliquez pour la corriger.</translation>
    </message>
    <message>
        <source>Double-click a sentence to correct it.</source>
        <translation>Double-cliquez sur une phrase pour la corriger.</translation>
    </message>
    <message>
        <source>Double-click a translation to correct it.</source>
        <translation>Double-cliquez sur une traduction pour la corriger.</translation>
    </message>
    <message>
        <source>Replaced once.</source>
        <translation>Un remplacement effectué.</translation>
    </message>
    <message>
        <source>Replacements made: {count}.</source>
        <translation>Remplacements effectués&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>In the glossary, “{term}” is expected in new recordings and never translated.</source>
        <translation>Une fois dans le glossaire, «&#xa0;{term}&#xa0;» est attendu dans les nouveaux enregistrements et n’est jamais traduit.</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>Ajouter au glossaire</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Check that it plays in a media player, or export it again as WAV or MP3.</source>
        <translation>Vérifiez qu’un lecteur multimédia peut le lire, ou réexportez-le en WAV ou en MP3.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} est vide.</translation>
    </message>
    <message>
        <source>Copy or record it again.</source>
        <translation>Refaites la copie ou l’enregistrement.</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translation>Impossible d’ouvrir {name}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Vérifiez le chemin et ses droits d’accès.</translation>
    </message>
    <message>
        <source>{name} is a playlist, and a recording must be one file.</source>
        <translation>{name} est une liste de lecture, or un enregistrement doit être un seul fichier.</translation>
    </message>
    <message>
        <source>Choose the files that it lists.</source>
        <translation>Choisissez les fichiers de cette liste.</translation>
    </message>
    <message>
        <source>{name} is not audio or video, or is too damaged to open.</source>
        <translation>{name} n’est pas un fichier audio ou vidéo, ou est trop endommagé pour être ouvert.</translation>
    </message>
    <message>
        <source>{name} holds no readable sound.</source>
        <translation>{name} ne contient aucun son lisible.</translation>
    </message>
    <message>
        <source>{name} has no audio track.</source>
        <translation>{name} n’a pas de piste audio.</translation>
    </message>
    <message>
        <source>Choose a file with sound.</source>
        <translation>Choisissez un fichier avec du son.</translation>
    </message>
    <message>
        <source>There is no audio track {track}.</source>
        <translation>Il n’y a pas de piste audio {track}.</translation>
    </message>
    <message>
        <source>Tracks count from 1.</source>
        <translation>Les pistes sont numérotées à partir de 1.</translation>
    </message>
    <message>
        <source>{name} has no audio track {track}.</source>
        <translation>{name} n’a pas de piste audio {track}.</translation>
    </message>
    <message>
        <source>Its tracks are {tracks}.</source>
        <translation>Ses pistes sont&#xa0;: {tracks}.</translation>
    </message>
    <message>
        <source>{name} uses an audio codec that is unknown.</source>
        <translation>{name} utilise un codec audio inconnu.</translation>
    </message>
    <message>
        <source>The readable part ends at {end}.</source>
        <translation>La partie lisible se termine à {end}.</translation>
    </message>
    <message>
        <source>{name} is unfinished: its header and its size disagree. {read}</source>
        <translation>{name} est incomplet&#xa0;: son en-tête et sa taille ne concordent pas. {read}</translation>
    </message>
    <message>
        <source>{name} should last {promised} but is damaged. {read}</source>
        <translation>{name} devrait durer {promised}, mais il est endommagé. {read}</translation>
    </message>
    <message>
        <source>{name} is damaged at {damage}. {read}</source>
        <translation>{name} est endommagé à {damage}. {read}</translation>
    </message>
    <message>
        <source>{name} is unfinished: its end is missing. {read}</source>
        <translation>{name} est incomplet&#xa0;: il en manque la fin. {read}</translation>
    </message>
    <message>
        <source>Allow Tolka or your terminal in System Settings &gt; Privacy &amp; Security &gt; Microphone.</source>
        <translation>Autorisez Tolka ou votre terminal dans Réglages Système &gt; Confidentialité et sécurité &gt; Microphone.</translation>
    </message>
    <message>
        <source>Allow desktop apps in Settings &gt; Privacy &amp; security &gt; Microphone.</source>
        <translation>Autorisez les applications de bureau dans Paramètres &gt; Confidentialité et sécurité &gt; Microphone.</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>Choisissez parmi&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Permission to use the microphone was refused.</source>
        <translation>L’autorisation d’utiliser le microphone a été refusée.</translation>
    </message>
    <message>
        <source>No microphone or other sound input was found.</source>
        <translation>Tolka n’a trouvé ni microphone ni autre entrée audio.</translation>
    </message>
    <message>
        <source>Connect one, and check that it is enabled in the system&apos;s sound settings.</source>
        <translation>Branchez-en un, et vérifiez qu’il est activé dans les paramètres audio du système.</translation>
    </message>
    <message>
        <source>{name} has {channels} channels, and the limit is {most}.</source>
        <translation>{name} a {channels} canaux, alors que la limite est de {most}.</translation>
    </message>
    <message>
        <source>Export the channels that hold the speech as a new file.</source>
        <translation>Exportez dans un nouveau fichier les canaux qui contiennent la parole.</translation>
    </message>
    <message>
        <source>{name} states a sample rate of {rate} Hz, and the limits are {lowest} and {highest} Hz.</source>
        <translation>{name} indique une fréquence d’échantillonnage de {rate}&#xa0;Hz, alors que les limites sont de {lowest} et {highest}&#xa0;Hz.</translation>
    </message>
    <message>
        <source>Its header may be damaged. Export it again as WAV or MP3.</source>
        <translation>Son en-tête est peut-être endommagé. Réexportez le fichier en WAV ou en MP3.</translation>
    </message>
    <message>
        <source>The timestamps of {name} skip {hours} hours, and the limit is {most}.</source>
        <translation>L’horodatage de {name} fait un saut de {hours}&#xa0;h, alors que la limite est de {most}.</translation>
    </message>
    <message>
        <source>Export its sound as WAV, which has no timestamps.</source>
        <translation>Exportez le son en WAV, un format sans horodatage.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped.</source>
        <translation>L’entrée «&#xa0;{name}&#xa0;» s’est arrêtée.</translation>
    </message>
    <message>
        <source>Check its connection, and start again.</source>
        <translation>Vérifiez son branchement, puis recommencez.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; cannot be opened ({error}).</source>
        <translation>Impossible d’ouvrir l’entrée «&#xa0;{name}&#xa0;» ({error}).</translation>
    </message>
    <message>
        <source>Close other programs that are using it, or choose another input.</source>
        <translation>Fermez les autres programmes qui l’utilisent, ou choisissez une autre entrée.</translation>
    </message>
    <message>
        <source>Sound cannot be played: there is no working output device.</source>
        <translation>Impossible de lire le son&#xa0;: aucune sortie audio ne fonctionne.</translation>
    </message>
    <message>
        <source>Connect speakers or headphones, and check the system&apos;s sound settings.</source>
        <translation>Branchez des haut-parleurs ou un casque, et vérifiez les paramètres audio du système.</translation>
    </message>
    <message>
        <source>The PortAudio library, which Tolka needs for sound, is missing.</source>
        <translation>La bibliothèque PortAudio, dont Tolka a besoin pour le son, est introuvable.</translation>
    </message>
    <message>
        <source>The sound system could not be started: {error}.</source>
        <translation>Le système audio n’a pas pu démarrer&#xa0;: {error}.</translation>
    </message>
    <message>
        <source>Check that other programs can play and record sound.</source>
        <translation>Vérifiez que d’autres programmes peuvent lire et enregistrer du son.</translation>
    </message>
    <message>
        <source>The GPU cannot be used ({error}). Using the CPU instead.</source>
        <translation>Impossible d’utiliser la carte graphique ({error}). Le processeur est utilisé à sa place.</translation>
    </message>
    <message>
        <source>This is not a readable {kind} file: {detail}.</source>
        <translation>Ce n’est pas un fichier {kind} lisible&#xa0;: {detail}.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it again from the program that made it.</source>
        <translation>Vérifiez son extension, ou réenregistrez-le depuis le programme qui l’a créé.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>Le fichier est protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>Open it and save a copy without the password.</source>
        <translation>Ouvrez-le et enregistrez-en une copie sans mot de passe.</translation>
    </message>
    <message>
        <source>The file is in an old binary Office format, whatever its extension says.</source>
        <translation>Le fichier est dans un ancien format binaire d’Office, quelle que soit son extension.</translation>
    </message>
    <message>
        <source>Open it in your office program and save it as {kind}.</source>
        <translation>Ouvrez-le dans votre logiciel de bureautique et enregistrez-le au format {kind}.</translation>
    </message>
    <message>
        <source>it is cut short or of another type</source>
        <translation>il est tronqué ou d’un autre type</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>il est vide</translation>
    </message>
    <message>
        <source>Allow the microphone in your system&apos;s settings, or join the “audio” user group.</source>
        <translation>Autorisez le microphone dans les paramètres du système, ou rejoignez le groupe d’utilisateurs «&#xa0;audio&#xa0;».</translation>
    </message>
    <message>
        <source>More than one input matches &apos;{wanted}&apos;.</source>
        <translation>Plusieurs entrées correspondent à «&#xa0;{wanted}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no input called &apos;{wanted}&apos;.</source>
        <translation>Aucune entrée ne s’appelle «&#xa0;{wanted}&#xa0;».</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>Son de l’ordinateur</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>Entrée par défaut</translation>
    </message>
    <message>
        <source>Computer sound: {source}</source>
        <translation>Son de l’ordinateur&#xa0;: {source}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name} ({number})</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>il manque {name}</translation>
    </message>
    <message>
        <source>Unpacked, the part {name}</source>
        <translation>Une fois décompressée, la partie {name}</translation>
    </message>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>Le fichier a {count} partie, ce qui dépasse la limite de {max_archive_members}.</numerusform>
            <numerusform>Le fichier a {count} parties, ce qui dépasse la limite de {max_archive_members}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpacked, the file</source>
        <translation>Une fois décompressé, le fichier</translation>
    </message>
    <message>
        <source>it uses a compression that the format does not allow</source>
        <translation>il utilise une compression que ce format n’autorise pas</translation>
    </message>
    <message>
        <source>{name} is damaged</source>
        <translation>{name} est endommagé</translation>
    </message>
    <message>
        <source>it holds a document of another type</source>
        <translation>il contient un document d’un autre type</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of {max_pdf_pages} pages.</source>
        <translation>Le PDF dépasse la limite de {max_pdf_pages} pages.</translation>
    </message>
    <message>
        <source>Save the document again from the program that made it.</source>
        <translation>Réenregistrez le document depuis le programme qui l’a créé.</translation>
    </message>
    <message>
        <source>The part {name} is damaged at line {lineno}.</source>
        <translation>La partie {name} est endommagée à la ligne {lineno}.</translation>
    </message>
    <message>
        <source>The part {name} declares XML entities, which are not loaded.</source>
        <translation>La partie {name} déclare des entités XML, qui ne sont pas chargées.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a known text encoding.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un encodage de texte connu.</translation>
    </message>
    <message>
        <source>Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.</source>
        <translation>Donnez à --encoding un nom tel que utf-8, cp1252, cp1251 ou shift_jis.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>The file is not valid {encoding} text.</source>
        <translation>Le fichier n’est pas un texte {encoding} valide.</translation>
    </message>
    <message>
        <source>The file does not hold text in any encoding that could be recognised.</source>
        <translation>Le fichier ne contient pas de texte dans un encodage reconnaissable.</translation>
    </message>
    <message>
        <source>This is the lock file of a document that is open in an office program.</source>
        <translation>C’est le fichier de verrouillage d’un document ouvert dans un logiciel de bureautique.</translation>
    </message>
    <message>
        <source>Choose the document itself.</source>
        <translation>Choisissez le document lui-même.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Impossible de lire le fichier&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check that it exists and that you may open it.</source>
        <translation>Vérifiez qu’il existe et que vous avez le droit de l’ouvrir.</translation>
    </message>
    <message>
        <source>A {suffix} file is a playlist, and a recording must be one file.</source>
        <translation>Un fichier {suffix} est une liste de lecture, or un enregistrement doit être un seul fichier.</translation>
    </message>
    <message>
        <source>{suffix} is an old Office format, which Tolka does not read.</source>
        <translation>{suffix} est un ancien format d’Office, que Tolka ne lit pas.</translation>
    </message>
    <message>
        <source>Open the file in your office program and save it as {newer}.</source>
        <translation>Ouvrez le fichier dans votre logiciel de bureautique et enregistrez-le au format {newer}.</translation>
    </message>
    <message>
        <source>Tolka does not read {suffix} files.</source>
        <translation>Tolka ne lit pas les fichiers {suffix}.</translation>
    </message>
    <message>
        <source>Tolka does not read files without an extension.</source>
        <translation>Tolka ne lit pas les fichiers sans extension.</translation>
    </message>
    <message>
        <source>Save it in one of these formats: {formats}.</source>
        <translation>Enregistrez-le dans l’un de ces formats&#xa0;: {formats}.</translation>
    </message>
    <message>
        <source>Split it into smaller documents.</source>
        <translation>Divisez-le en documents plus petits.</translation>
    </message>
    <message>
        <source>{subject} is {megabytes} MB, over the limit of {limit} MB.</source>
        <translation>{subject} fait {megabytes}&#xa0;Mo, ce qui dépasse la limite de {limit}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The document&apos;s markup is nested more than {limit} levels deep.</source>
        <translation>Le balisage du document est imbriqué sur plus de {limit} niveaux.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it, or simplify it.</source>
        <translation>Réenregistrez-le depuis le programme qui l’a créé, ou simplifiez-le.</translation>
    </message>
    <message>
        <source>it names no book</source>
        <translation>il ne désigne aucun livre</translation>
    </message>
    <message>
        <source>The book is protected by DRM, so its text cannot be read.</source>
        <translation>Le livre est protégé par des DRM&#xa0;: son texte ne peut donc pas être lu.</translation>
    </message>
    <message>
        <source>Use a copy that was published without DRM.</source>
        <translation>Utilisez un exemplaire publié sans DRM.</translation>
    </message>
    <message>
        <source>A drop cap that is a picture becomes a letter where the translation begins with another.</source>
        <translation>Une lettrine en image devient une simple lettre lorsque la traduction commence par une autre.</translation>
    </message>
    <message>
        <source>Part of the document is an imported file that stays untranslated until Word saves it.</source>
        <translation>Une partie du document est un fichier importé, qui n’est pas traduit tant que Word ne l’a pas enregistré.</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>table des matières</translation>
    </message>
    <message>
        <source>page references</source>
        <translation>renvois aux pages</translation>
    </message>
    <message>
        <source>These fields may need updating in Word (right-click, Update Field): {fields}.</source>
        <translation>Il faudra peut-être actualiser ces champs dans Word (clic droit, Mettre à jour les champs)&#xa0;: {fields}.</translation>
    </message>
    <message>
        <source>Text that formulas, lists or filters depend on was left as it is: {places}.</source>
        <translation>Le texte dont dépendent des formules, des listes ou des filtres a été laissé tel quel&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>{named} and more</source>
        <translation>{named}, entre autres</translation>
    </message>
    <message>
        <source>The PDF has no text layer: it is probably a scan.</source>
        <translation>Le PDF n’a pas de couche de texte&#xa0;: c’est probablement un scan.</translation>
    </message>
    <message>
        <source>Give it to Tolka as a file, which recognises its text.</source>
        <translation>Donnez-le sous forme de fichier à Tolka, qui en reconnaîtra le texte.</translation>
    </message>
    <message>
        <source>These pages have no text layer, perhaps being scans, and were left out: {listed}.</source>
        <translation>Ces pages n’ont pas de couche de texte (ce sont peut-être des scans) et ont été omises&#xa0;: {listed}.</translation>
    </message>
    <message>
        <source>Text that is blacked out, invisible or off the page is not translated. It is on these pages: {listed}. A translated PDF still holds it, as the original does.</source>
        <translation>Le texte caviardé, invisible ou hors de la page n’est pas traduit. Il se trouve sur ces pages&#xa0;: {listed}. Un PDF traduit le contient toujours, comme l’original.</translation>
    </message>
    <message>
        <source>A watermark is not translated, and a Word file leaves it out. It is on these pages: {listed}.</source>
        <translation>Un filigrane n’est pas traduit, et il est omis dans un fichier Word. Il se trouve sur ces pages&#xa0;: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s page numbers are left out, as the Word file has pages of its own.</source>
        <translation>Les numéros de page du PDF sont omis, car le fichier Word a ses propres pages.</translation>
    </message>
    <message>
        <source>The PDF&apos;s line numbers are left out, as the Word file has lines of its own.</source>
        <translation>Les numéros de ligne du PDF sont omis, car le fichier Word a ses propres lignes.</translation>
    </message>
    <message>
        <source>Of the PDF&apos;s changing headers and footers, the most frequent were kept.</source>
        <translation>Les en-têtes et pieds de page du PDF varient&#xa0;: les plus fréquents ont été conservés.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue at line {number}.</source>
        <translation>Ce catalogue gettext n’est pas valide à la ligne {number}.</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue.</source>
        <translation>Ce n’est pas un catalogue gettext valide.</translation>
    </message>
    <message>
        <source>Correct it; `msgfmt --check` lists its faults.</source>
        <translation>Corrigez-le&#xa0;; `msgfmt --check` en liste les erreurs.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>il est tronqué</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>il est endommagé</translation>
    </message>
    <message>
        <source>The picture has {columns} × {rows} pixels, over the limit of {limit} million.</source>
        <translation>L’image fait {columns} × {rows} pixels, ce qui dépasse la limite de {limit} millions.</translation>
    </message>
    <message>
        <source>Save a smaller copy: 300 dpi is enough for reading.</source>
        <translation>Enregistrez une copie plus petite&#xa0;: 300 ppp suffisent pour la lecture.</translation>
    </message>
    <message>
        <source>it uses a rare kind of JPEG compression</source>
        <translation>il utilise un type rare de compression JPEG</translation>
    </message>
    <message>
        <source>it is a BigTIFF</source>
        <translation>c’est un BigTIFF</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>Le fichier dépasse la limite de {most} pages.</translation>
    </message>
    <message>
        <source>it uses a rare kind of compression</source>
        <translation>il utilise un type rare de compression</translation>
    </message>
    <message>
        <source>it is stored in tiles</source>
        <translation>il est enregistré en tuiles</translation>
    </message>
    <message>
        <source>it is an animation</source>
        <translation>c’est une animation</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Copiez-le ou téléchargez-le de nouveau.</translation>
    </message>
    <message>
        <source>This is a HEIC or AVIF picture.</source>
        <translation>C’est une image HEIC ou AVIF.</translation>
    </message>
    <message>
        <source>Export it as JPEG or PNG.</source>
        <translation>Exportez-la en JPEG ou en PNG.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or TIFF picture.</source>
        <translation>Ce n’est pas une image JPEG, PNG, WebP ou TIFF.</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it in one of these formats.</source>
        <translation>Vérifiez l’extension du fichier, ou enregistrez-le dans l’un de ces formats.</translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>Il manque des champs à {count} ligne de dialogue (ligne {number}). Elle a été copiée sans être traduite.</numerusform>
            <numerusform>Il manque des champs à {count} lignes de dialogue, la première étant la ligne {number}. Elles ont été copiées sans être traduites.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no {format_name} cues.</source>
        <translation>Le fichier ne contient aucun sous-titre {format_name}.</translation>
    </message>
    <message>
        <source>Check that its extension is right. If it is plain text, rename it to .txt.</source>
        <translation>Vérifiez son extension. Si c’est du texte brut, renommez-le en .txt.</translation>
    </message>
    <message>
        <source>The text of {place} has more than {max_cue_characters} characters.</source>
        <translation>Un texte ({place}) dépasse {max_cue_characters} caractères.</translation>
    </message>
    <message>
        <source>Check the times of the cues after it, or translate the file as .txt.</source>
        <translation>Vérifiez les temps des sous-titres suivants, ou traduisez le fichier au format .txt.</translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>Les temps de {count} sous-titre sont illisibles, à la ligne {number}. Ils ont été copiés tels quels.</numerusform>
            <numerusform>Les temps de {count} sous-titres sont illisibles, le premier cas étant à la ligne {number}. Ils ont été copiés tels quels.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another process that is working on it.</source>
        <translation>En attente d’un autre processus qui y travaille.</translation>
    </message>
    <message>
        <source>The model {name} is not installed.</source>
        <translation>Le modèle {name} n’est pas installé.</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>Installez-le d’abord.</translation>
    </message>
    <message>
        <source>A model that this needs has not been downloaded.</source>
        <translation>Un modèle nécessaire n’a pas été téléchargé.</translation>
    </message>
    <message>
        <source>Try again, and agree to the download.</source>
        <translation>Réessayez, et acceptez le téléchargement.</translation>
    </message>
    <message>
        <source>Not downloaded: {names}.</source>
        <translation>Reste à télécharger&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or choose a smaller model.</source>
        <translation>La mémoire est insuffisante. Fermez d’autres programmes, ou choisissez un modèle plus petit.</translation>
    </message>
    <message>
        <source>{file} cannot be used: {reason}. Check that the disk has room and that you may write there, then try again.</source>
        <translation>{file} est inutilisable&#xa0;: {reason}. Vérifiez qu’il reste de la place sur le disque et que vous avez le droit d’y écrire, puis réessayez.</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un fichier</translation>
    </message>
    <message>
        <source>Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.</source>
        <translation>Tolka a rencontré une erreur interne ({fault}). Merci de la signaler, en joignant le journal {log}.</translation>
    </message>
    <message>
        <source>“{text}” stands in a row that has no term.</source>
        <translation>«&#xa0;{text}&#xa0;» figure dans une ligne sans terme.</translation>
    </message>
    <message>
        <source>Type the term, or remove the row.</source>
        <translation>Saisissez le terme, ou supprimez la ligne.</translation>
    </message>
    <message>
        <source>“{term}” has two translations.</source>
        <translation>«&#xa0;{term}&#xa0;» a deux traductions.</translation>
    </message>
    <message>
        <source>Remove one, or give each its language.</source>
        <translation>Supprimez-en une, ou indiquez la langue de chacune.</translation>
    </message>
    <message>
        <source>The catalogue has no model called “{name}”.</source>
        <translation>Aucun modèle du catalogue ne s’appelle «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The model {name} is not installed, and Tolka was told to stay offline.</source>
        <translation>Le modèle {name} n’est pas installé, et Tolka a pour consigne de rester hors ligne.</translation>
    </message>
    <message>
        <source>The model {name} is in use.</source>
        <translation>Le modèle {name} est en cours d’utilisation.</translation>
    </message>
    <message>
        <source>Try again when its job has ended.</source>
        <translation>Réessayez quand il aura terminé son travail.</translation>
    </message>
    <message>
        <source>Continuing the recognition from where it stopped.</source>
        <translation>La reconnaissance reprend là où elle s’était arrêtée.</translation>
    </message>
    <message>
        <source>The {language} text was read with the data for {other}, so letters that only {language} has may be wrong.</source>
        <translation>Le texte en {language} a été lu avec les données d’une autre langue ({other})&#xa0;: les lettres qui n’existent qu’en {language} peuvent donc être fausses.</translation>
    </message>
    <message>
        <source>Text is hard to recognise on these pages: {pages}.</source>
        <translation>Le texte est difficile à reconnaître sur ces pages&#xa0;: {pages}.</translation>
    </message>
    <message>
        <source>Check its language, or use a sharper picture. Handwriting cannot be read.</source>
        <translation>Vérifiez sa langue, ou utilisez une image plus nette. L’écriture manuscrite ne peut pas être lue.</translation>
    </message>
    <message>
        <source>If it is sharp and printed, name its language instead of having it detected.</source>
        <translation>S’il est net et imprimé, indiquez sa langue au lieu de la faire détecter.</translation>
    </message>
    <message>
        <source>Continuing the transcription from where it stopped.</source>
        <translation>La transcription reprend là où elle s’était arrêtée.</translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>Il y a trop peu de paroles pour distinguer {count} intervenant. Nombre trouvé&#xa0;: {found}.</numerusform>
            <numerusform>Il y a trop peu de paroles pour distinguer {count} intervenants. Nombre trouvé&#xa0;: {found}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the translation from where it stopped.</source>
        <translation>La traduction reprend là où elle s’était arrêtée.</translation>
    </message>
    <message>
        <source>Name it with --to.</source>
        <translation>Indiquez-la avec --to.</translation>
    </message>
    <message>
        <source>“{speakers}” is no number of speakers.</source>
        <translation>«&#xa0;{speakers}&#xa0;» n’est pas un nombre d’intervenants.</translation>
    </message>
    <message>
        <source>Give auto, or a number from 1 to {most}.</source>
        <translation>Indiquez auto, ou un nombre de 1 à {most}.</translation>
    </message>
    <message>
        <source>The format rttm says who spoke when.</source>
        <translation>Le format rttm indique qui a parlé et quand.</translation>
    </message>
    <message>
        <source>The format rttm holds no text to translate.</source>
        <translation>Le format rttm ne contient pas de texte à traduire.</translation>
    </message>
    <message>
        <source>No speech was found.</source>
        <translation>Aucune parole n’a été trouvée.</translation>
    </message>
    <message>
        <source>The recording is in {language}. {cause}</source>
        <translation>L’enregistrement est en {language}. {cause}</translation>
    </message>
    <message>
        <source>A document needs a language to be translated into.</source>
        <translation>Pour un document, il faut une langue de traduction.</translation>
    </message>
    <message>
        <source>No text to translate was found.</source>
        <translation>Aucun texte à traduire n’a été trouvé.</translation>
    </message>
    <message>
        <source>This format cannot be bilingual, so it holds the translation alone.</source>
        <translation>Ce format ne peut pas être bilingue&#xa0;: il ne contient donc que la traduction.</translation>
    </message>
    <message>
        <source>The document is now divided otherwise than when it was translated. Corrections stay with their sentences, and new text is flagged.</source>
        <translation>Le document n’est plus découpé comme lors de sa traduction. Les corrections restent liées à leurs phrases, et le nouveau texte est signalé.</translation>
    </message>
    <message>
        <source>{name} has changed since it was translated.</source>
        <translation>{name} a changé depuis sa traduction.</translation>
    </message>
    <message>
        <source>Translate it again, replacing the earlier translation.</source>
        <translation>Retraduisez-le en remplaçant la traduction précédente.</translation>
    </message>
    <message>
        <source>That version is no longer stored.</source>
        <translation>Cette version n’est plus conservée.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>{name} is not the file that this text was made from.</source>
        <translation>{name} n’est pas le fichier dont ce texte est issu.</translation>
    </message>
    <message>
        <source>Choose the same file, unchanged, under whatever name it has now.</source>
        <translation>Choisissez le même fichier, non modifié, quel que soit son nom actuel.</translation>
    </message>
    <message>
        <source>This work is no longer stored.</source>
        <translation>Ce travail n’est plus conservé.</translation>
    </message>
    <message>
        <source>Add its file to do it again.</source>
        <translation>Ajoutez son fichier pour le refaire.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>Save it as a file first.</source>
        <translation>Enregistrez-le d’abord sous forme de fichier.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>Vérifiez son nom.</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>Impossible de le lire&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may open it.</source>
        <translation>Vérifiez que vous avez le droit de l’ouvrir.</translation>
    </message>
    <message>
        <source>Keeping a PDF&apos;s layout needs a typesetter.</source>
        <translation>Conserver la mise en page d’un PDF nécessite un module de composition.</translation>
    </message>
    <message>
        <source>Give the Engine one, or write a Word file.</source>
        <translation>Fournissez-en un au moteur (Engine), ou créez un fichier Word.</translation>
    </message>
    <message>
        <source>No font on this computer can show {language}.</source>
        <translation>Aucune police de cet ordinateur ne peut afficher du texte en {language}.</translation>
    </message>
    <message>
        <source>No font on this computer has some of the letters ({codes}).</source>
        <translation>Certaines lettres ({codes}) ne figurent dans aucune police de cet ordinateur.</translation>
    </message>
    <message>
        <source>Some original text could only be painted over, and can still be copied. It is on these pages: {listed}.</source>
        <translation>Une partie du texte original n’a pu être que recouverte, et peut encore être copiée. Elle se trouve sur ces pages&#xa0;: {listed}.</translation>
    </message>
    <message>
        <source>The PDF&apos;s digital signature does not hold for its translation.</source>
        <translation>La signature numérique du PDF ne vaut pas pour sa traduction.</translation>
    </message>
    <message>
        <source>Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package {package}), and start Tolka again.</source>
        <translation>Installez {font} depuis https://notofonts.github.io (sous Debian et Ubuntu, le paquet {package}), puis redémarrez Tolka.</translation>
    </message>
    <message>
        <source>{path} already exists and Tolka has no record of writing it.</source>
        <translation>{path} existe déjà, et rien n’indique que Tolka l’a créé.</translation>
    </message>
    <message>
        <source>{path} already exists and has been changed since Tolka wrote it.</source>
        <translation>{path} existe déjà et a été modifié depuis que Tolka l’a créé.</translation>
    </message>
    <message>
        <source>{path} already exists and was made from another input, or from an earlier state of this one.</source>
        <translation>{path} existe déjà et a été créé à partir d’un autre fichier source, ou d’un état antérieur de celui-ci.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options.</source>
        <translation>{path} existe déjà et a été créé avec d’autres options.</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options: the model was {model}.</source>
        <translation>{path} existe déjà et a été créé avec d’autres options&#xa0;: le modèle était {model}.</translation>
    </message>
    <message>
        <source>{path} is the input itself.</source>
        <translation>{path} est le fichier source lui-même.</translation>
    </message>
    <message>
        <source>Choose another output folder.</source>
        <translation>Choisissez un autre dossier de destination.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>langue</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>qualité</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>glossaire</translation>
    </message>
    <message>
        <source>translation memory</source>
        <translation>mémoire de traduction</translation>
    </message>
    <message>
        <source>words to expect</source>
        <translation>mots attendus</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>intervenants</translation>
    </message>
    <message>
        <source>speech model</source>
        <translation>modèle de transcription</translation>
    </message>
    <message>
        <source>translation model</source>
        <translation>modèle de traduction</translation>
    </message>
    <message>
        <source>how speech is worked out</source>
        <translation>méthode de transcription</translation>
    </message>
    <message>
        <source>text encoding</source>
        <translation>encodage du texte</translation>
    </message>
    <message>
        <source>audio track</source>
        <translation>piste audio</translation>
    </message>
    <message>
        <source>those of an earlier version of Tolka</source>
        <translation>celles d’une version antérieure de Tolka</translation>
    </message>
    <message>
        <source>The translation is missing.</source>
        <translation>Il manque la traduction.</translation>
    </message>
    <message>
        <source>The summary is missing.</source>
        <translation>Il manque le résumé.</translation>
    </message>
    <message>
        <source>The speakers are not told apart.</source>
        <translation>Les intervenants ne sont pas distingués.</translation>
    </message>
    <message>
        <source>A stored record cannot be read. It is kept as {path}.</source>
        <translation>Une fiche enregistrée est illisible. Elle est conservée sous {path}.</translation>
    </message>
    <message>
        <source>This is no video, so there is no subtitled copy of it.</source>
        <translation>Ce n’est pas une vidéo&#xa0;: il n’y en a donc pas de copie sous-titrée.</translation>
    </message>
    <message>
        <source>With no language to translate into, the text is written as a Word file.</source>
        <translation>Sans langue de traduction, le texte est enregistré dans un fichier Word.</translation>
    </message>
    <message>
        <source>The earlier text has corrections. They are kept as an earlier version, which the Library in Tolka&apos;s window restores.</source>
        <translation>Le texte précédent comporte des corrections. Elles sont conservées dans une version antérieure, que vous pouvez restaurer depuis la Bibliothèque, dans la fenêtre de Tolka.</translation>
    </message>
    <message>
        <source>The files that this replaces were made from other text, which has corrections. That text stays in the Library in Tolka&apos;s window.</source>
        <translation>Les fichiers remplacés provenaient d’un autre texte, qui comporte des corrections. Ce texte reste dans la Bibliothèque, dans la fenêtre de Tolka.</translation>
    </message>
    <message>
        <source>The text behind {name} is no longer stored, so the recording is transcribed again. The new files will lack any corrections that {name} has.</source>
        <translation>Le texte à l’origine de {name} n’est plus conservé&#xa0;: l’enregistrement est donc retranscrit. Les nouveaux fichiers n’auront pas les éventuelles corrections de {name}.</translation>
    </message>
    <message>
        <source>The transcript is ready.</source>
        <translation>La transcription est prête.</translation>
    </message>
    <message>
        <source>This is partly done.</source>
        <translation>Ce travail est fait en partie.</translation>
    </message>
    <message>
        <source>Tolka has stopped unexpectedly twice while working on this file, so it was not started again.</source>
        <translation>Tolka s’est arrêté deux fois de façon inattendue en traitant ce fichier, qui n’a donc pas été relancé.</translation>
    </message>
    <message>
        <source>Close other programs or choose a smaller model, then start it yourself: it continues where it stopped.</source>
        <translation>Fermez d’autres programmes ou choisissez un modèle plus petit, puis relancez vous-même le travail&#xa0;: il reprendra là où il s’était arrêté.</translation>
    </message>
    <message>
        <source>{path} is the original itself.</source>
        <translation>{path} est l’original lui-même.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The name {name} is too long: a disk allows {limit} bytes at most.</source>
        <translation>Le nom {name} est trop long&#xa0;: un disque accepte {limit} octets au plus.</translation>
    </message>
    <message>
        <source>Give the input a shorter name.</source>
        <translation>Donnez un nom plus court au fichier source.</translation>
    </message>
    <message>
        <source>The PDF has no text, and no scanned page.</source>
        <translation>Le PDF ne contient ni texte ni page scannée.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>No text was found in the picture. Handwriting and blurred print cannot be read.</source>
        <translation>Aucun texte n’a été trouvé dans l’image. L’écriture manuscrite et les caractères flous ne peuvent pas être lus.</translation>
    </message>
    <message>
        <source>No text was found in the pictures of these pages: {listed}.</source>
        <translation>Aucun texte n’a été trouvé dans les images de ces pages&#xa0;: {listed}.</translation>
    </message>
    <message>
        <source>{report} is a folder, an input or an output.</source>
        <translation>{report} est un dossier, un fichier source ou un résultat.</translation>
    </message>
    <message>
        <source>Give --report another name.</source>
        <translation>Donnez un autre nom à --report.</translation>
    </message>
    <message>
        <source>Only a transcript can be exported.</source>
        <translation>Seule une transcription peut être exportée.</translation>
    </message>
    <message>
        <source>Copy the translated file.</source>
        <translation>Copiez le fichier traduit.</translation>
    </message>
    <message>
        <source>No speech was made out, so the text stays as it is.</source>
        <translation>Aucune parole n’a été reconnue&#xa0;: le texte reste donc tel quel.</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>Essayez un autre modèle.</translation>
    </message>
    <message>
        <source>This session has been deleted.</source>
        <translation>Cette session a été supprimée.</translation>
    </message>
    <message>
        <source>The new text was not translated. {error}</source>
        <translation>Le nouveau texte n’a pas été traduit. {error}</translation>
    </message>
    <message>
        <source>The subtitles fit the speech in {name} nowhere clearly.</source>
        <translation>Les sous-titres ne correspondent clairement à aucun passage parlé de {name}.</translation>
    </message>
    <message>
        <source>Check that they are for this cut of the film, or stretch them between two points.</source>
        <translation>Vérifiez qu’ils sont faits pour ce montage du film, ou étirez-les entre deux points.</translation>
    </message>
    <message>
        <source>The copy of {name} is a {suffix} file.</source>
        <translation>La copie de {name} est un fichier {suffix}.</translation>
    </message>
    <message>
        <source>Give it a name with that ending.</source>
        <translation>Donnez-lui un nom avec cette extension.</translation>
    </message>
    <message>
        <source>{name} has neither picture nor sound.</source>
        <translation>{name} n’a ni image ni son.</translation>
    </message>
    <message>
        <source>Choose a video.</source>
        <translation>Choisissez une vidéo.</translation>
    </message>
    <message>
        <source>There is no text to summarise.</source>
        <translation>Il n’y a pas de texte à résumer.</translation>
    </message>
    <message>
        <source>A summary of {source} text goes through English. {cause}</source>
        <translation>Le résumé d’un texte en {source} passe par l’anglais. {cause}</translation>
    </message>
    <message>
        <source>Give a code or a name, such as de or German.</source>
        <translation>Indiquez un code ou un nom anglais, comme de ou German.</translation>
    </message>
    <message>
        <source>Did you mean {name} ({meant})?</source>
        <translation>Vouliez-vous dire {name} ({meant})&#xa0;?</translation>
    </message>
    <message>
        <source>The language “{name}” is not known.</source>
        <translation>La langue «&#xa0;{name}&#xa0;» est inconnue.</translation>
    </message>
    <message>
        <source>A subtitle must end after it starts.</source>
        <translation>La fin d’un sous-titre doit venir après son début.</translation>
    </message>
    <message>
        <source>Move its other end first.</source>
        <translation>Déplacez d’abord son autre extrémité.</translation>
    </message>
    <message>
        <source>A subtitle would be over before the video begins.</source>
        <translation>Un sous-titre se terminerait avant le début de la vidéo.</translation>
    </message>
    <message>
        <source>Delete it first, or move by less.</source>
        <translation>Supprimez-le d’abord, ou réduisez le décalage.</translation>
    </message>
    <message>
        <source>The subtitle would pass one that comes before or after it.</source>
        <translation>Le sous-titre dépasserait l’un de ceux qui le précèdent ou le suivent.</translation>
    </message>
    <message>
        <source>Move that one too.</source>
        <translation>Déplacez aussi celui-là.</translation>
    </message>
    <message>
        <source>A subtitle is split between its words.</source>
        <translation>Un sous-titre se scinde entre deux mots.</translation>
    </message>
    <message>
        <source>Put the cursor where the next should begin.</source>
        <translation>Placez le curseur là où le suivant doit commencer.</translation>
    </message>
    <message>
        <source>Only subtitles that follow each other can be merged.</source>
        <translation>Seuls des sous-titres qui se suivent peuvent être fusionnés.</translation>
    </message>
    <message>
        <source>Select two or more in a row.</source>
        <translation>Sélectionnez-en au moins deux à la suite.</translation>
    </message>
    <message>
        <source>A cue without words in this language lies between these.</source>
        <translation>Un sous-titre sans texte dans cette langue se trouve entre ceux-ci.</translation>
    </message>
    <message>
        <source>Merge them without it.</source>
        <translation>Fusionnez-les sans lui.</translation>
    </message>
    <message>
        <source>A line must end after it starts, and stay clear of its neighbours.</source>
        <translation>Une ligne doit se terminer après son début, sans empiéter sur ses voisines.</translation>
    </message>
    <message>
        <source>It can lie between {earliest} and {latest}.</source>
        <translation>Elle peut se situer entre {earliest} et {latest}.</translation>
    </message>
    <message>
        <source>A line is split between its words.</source>
        <translation>Une ligne se scinde entre deux mots.</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin.</source>
        <translation>Placez le curseur là où la nouvelle ligne doit commencer.</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>Seules des lignes qui se suivent peuvent être fusionnées.</translation>
    </message>
    <message>
        <source>A speaker needs a name.</source>
        <translation>Un intervenant doit avoir un nom.</translation>
    </message>
    <message>
        <source>Type one, or keep the old one.</source>
        <translation>Saisissez-en un, ou gardez l’ancien.</translation>
    </message>
    <message>
        <source>A speaker&apos;s name can have {longest} letters at most.</source>
        <translation>Le nom d’un intervenant peut compter {longest} lettres au plus.</translation>
    </message>
    <message>
        <source>Choose a shorter one.</source>
        <translation>Choisissez-en un plus court.</translation>
    </message>
    <message>
        <source>The two points must be different, and keep their order.</source>
        <translation>Les deux points doivent être distincts et rester dans le même ordre.</translation>
    </message>
    <message>
        <source>Choose one near the beginning and one near the end.</source>
        <translation>Choisissez-en un vers le début et un vers la fin.</translation>
    </message>
    <message>
        <source>The subtitles at {first} and {second} would change places.</source>
        <translation>Les sous-titres à {first} et à {second} seraient intervertis.</translation>
    </message>
    <message>
        <source>Move them together, or by less.</source>
        <translation>Déplacez-les ensemble, ou réduisez le décalage.</translation>
    </message>
    <message>
        <source>“{text}” is not a time.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un temps valide.</translation>
    </message>
    <message>
        <source>Write it like 0:01:05.25, or in seconds.</source>
        <translation>Écrivez-le sous la forme 0:01:05.25, ou en secondes.</translation>
    </message>
    <message>
        <source>Its text is missing.</source>
        <translation>Son texte est introuvable.</translation>
    </message>
    <message>
        <source>Delete it, and do the work again.</source>
        <translation>Supprimez cet élément, puis refaites le travail.</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be written: {reason}.</source>
        <translation>Impossible d’enregistrer l’index de la bibliothèque&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there, then try again.</source>
        <translation>Vérifiez qu’il reste de la place sur le disque et que vous avez le droit d’y écrire, puis réessayez.</translation>
    </message>
    <message>
        <source>The stored text {path} is missing.</source>
        <translation>Le texte enregistré {path} est introuvable.</translation>
    </message>
    <message>
        <source>Restore another version in the Library, or do the work again.</source>
        <translation>Restaurez une autre version dans la Bibliothèque, ou refaites le travail.</translation>
    </message>
    <message>
        <source>{name} is a software adapter</source>
        <translation>{name} est un adaptateur logiciel</translation>
    </message>
    <message>
        <source>its results differ from the CPU&apos;s</source>
        <translation>ses résultats diffèrent de ceux du processeur</translation>
    </message>
    <message>
        <source>its results are not valid numbers</source>
        <translation>ses résultats ne sont pas des nombres valides</translation>
    </message>
    <message>
        <source>its driver does not answer</source>
        <translation>son pilote ne répond pas</translation>
    </message>
    <message>
        <source>no graphics driver offers one</source>
        <translation>aucun pilote graphique n’en propose</translation>
    </message>
    <message>
        <source>its driver failed, as the log describes</source>
        <translation>son pilote a échoué, comme l’indique le journal</translation>
    </message>
    <message>
        <source>{path} names no transcript format.</source>
        <translation>{path} ne désigne aucun format de transcription.</translation>
    </message>
    <message>
        <source>End its name in {endings}.</source>
        <translation>Terminez son nom par {endings}.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; gives no signal at all. Check that it is not muted, and that Tolka has permission to use it. {permission_remedy}</source>
        <translation>L’entrée «&#xa0;{name}&#xa0;» ne donne aucun signal. Vérifiez qu’elle n’est pas coupée et que Tolka a l’autorisation de l’utiliser. {permission_remedy}</translation>
    </message>
    <message>
        <source>{path} is not a file of models, or is damaged or cut short.</source>
        <translation>{path} n’est pas un fichier de modèles, ou il est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>{copy_again} To import any other model, give its folder.</source>
        <translation>{copy_again} Pour importer tout autre modèle, indiquez son dossier.</translation>
    </message>
    <message>
        <source>This file of models was made by a newer version of Tolka.</source>
        <translation>Ce fichier de modèles a été créé par une version plus récente de Tolka.</translation>
    </message>
    <message>
        <source>{file} is not the language data that Tolka expects, or is damaged.</source>
        <translation>{file} ne contient pas les données de langue attendues par Tolka, ou est endommagé.</translation>
    </message>
    <message>
        <source>Download it again, and import that.</source>
        <translation>Téléchargez-le de nouveau, puis importez le nouveau fichier.</translation>
    </message>
    <message>
        <source>Its address is {address}. Other data is used from the folder that TESSDATA_PREFIX names.</source>
        <translation>Son adresse est {address}. Les autres données sont lues dans le dossier indiqué par TESSDATA_PREFIX.</translation>
    </message>
    <message>
        <source>{file} is not the file of {name}, or is damaged or cut short.</source>
        <translation>{file} n’est pas le fichier de {name}, ou il est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>Download it again, and import that. Any other model must be a folder with config.json and model.safetensors.</source>
        <translation>Téléchargez-le de nouveau, puis importez le nouveau fichier. Tout autre modèle doit être un dossier contenant config.json et model.safetensors.</translation>
    </message>
    <message>
        <source>Tolka opens a torch file only if it knows its hash, and {detail}. Its address is {address}.</source>
        <translation>Tolka n’ouvre un fichier torch que s’il en connaît l’empreinte, or {detail}. Son adresse est {address}.</translation>
    </message>
    <message>
        <source>it cannot convert a model whose encoder and decoder differ in depth</source>
        <translation>cette version ne peut pas convertir un modèle dont l’encodeur et le décodeur n’ont pas la même profondeur</translation>
    </message>
    <message>
        <source>it shifts M2M-100&apos;s vocabulary by one, which gives gibberish</source>
        <translation>cette version décale d’un rang le vocabulaire de M2M-100, ce qui donne un texte incompréhensible</translation>
    </message>
    <message>
        <source>it fails to convert M2M-100</source>
        <translation>cette version ne parvient pas à convertir M2M-100</translation>
    </message>
    <message>
        <source>it is not supported</source>
        <translation>cette version n’est pas prise en charge</translation>
    </message>
    <message>
        <source>Tolka cannot work with {library} {version}.</source>
        <translation>Tolka ne peut pas fonctionner avec {library} {version}.</translation>
    </message>
    <message>
        <source>Free some space, or close what is using it. What was downloaded is kept.</source>
        <translation>Libérez de l’espace, ou fermez ce qui utilise le modèle. Ce qui a été téléchargé est conservé.</translation>
    </message>
    <message>
        <source>Tolka&apos;s folder {path} cannot be made: {reason}.</source>
        <translation>Impossible de créer le dossier de Tolka {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Set TOLKA_HOME to a folder that you may write to.</source>
        <translation>Indiquez dans TOLKA_HOME un dossier où vous avez le droit d’écrire.</translation>
    </message>
    <message>
        <source>{path} cannot be read as a saved live session.</source>
        <translation>Impossible de lire {path} comme une session en direct enregistrée.</translation>
    </message>
    <message>
        <source>There is no speech model called “{name}”.</source>
        <translation>Aucun modèle de transcription ne s’appelle «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no translation model called “{name}”.</source>
        <translation>Aucun modèle de traduction ne s’appelle «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no model called “{name}”.</source>
        <translation>Aucun modèle ne s’appelle «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>L’image</translation>
    </message>
    <message>
        <source>Tolka has no data for reading that language.</source>
        <translation>Tolka n’a pas de données pour lire cette langue.</translation>
    </message>
    <message>
        <source>Choose another session.</source>
        <translation>Choisissez une autre session.</translation>
    </message>
    <message>
        <source>{path} has the newer format version {version}.</source>
        <translation>{path} utilise une version plus récente du format ({version}).</translation>
    </message>
    <message>
        <source>Update Tolka.</source>
        <translation>Mettez Tolka à jour.</translation>
    </message>
    <message>
        <source>{path} is as long as WAV allows.</source>
        <translation>{path} a atteint la durée maximale du format WAV.</translation>
    </message>
    <message>
        <source>Start a new session.</source>
        <translation>Démarrez une nouvelle session.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept.</source>
        <translation>Le son de cette session n’a pas été conservé.</translation>
    </message>
    <message>
        <source>Next time, choose “Keep the sound” before you start.</source>
        <translation>La prochaine fois, choisissez «&#xa0;Conserver le son&#xa0;» avant de démarrer.</translation>
    </message>
    <message>
        <source>No speech was heard, so no transcript was written.</source>
        <translation>Aucune parole n’a été entendue&#xa0;: aucune transcription n’a donc été enregistrée.</translation>
    </message>
    <message>
        <source>It will be tried again when the captions end.</source>
        <translation>Un nouvel essai aura lieu à la fin du sous-titrage.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; no longer delivers sound.</source>
        <translation>L’entrée «&#xa0;{name}&#xa0;» ne transmet plus de son.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped delivering sound. Waiting for it.</source>
        <translation>L’entrée «&#xa0;{name}&#xa0;» a cessé de transmettre du son. En attente de son retour.</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; is back. Anything said meanwhile is missing.</source>
        <translation>L’entrée «&#xa0;{name}&#xa0;» est rétablie. Ce qui a été dit entre-temps est perdu.</translation>
    </message>
    <message>
        <source>The input lost a moment of sound, because the computer was too busy.</source>
        <translation>L’entrée a perdu un instant de son, car l’ordinateur était trop occupé.</translation>
    </message>
    <message>
        <source>A caption was not translated. {error}</source>
        <translation>Un sous-titre n’a pas été traduit. {error}</translation>
    </message>
    <message>
        <source>The list of glossaries is damaged. Their terms are all here, but their names are lost: edit each one to name it again.</source>
        <translation>La liste des glossaires est endommagée. Tous leurs termes sont là, mais leurs noms sont perdus&#xa0;: modifiez chaque glossaire pour le renommer.</translation>
    </message>
    <message>
        <source>The glossary has no name.</source>
        <translation>Le glossaire n’a pas de nom.</translation>
    </message>
    <message>
        <source>Type one, such as a client&apos;s name.</source>
        <translation>Saisissez-en un, par exemple celui d’un client.</translation>
    </message>
    <message>
        <source>There is a glossary named “{name}” already.</source>
        <translation>Un glossaire s’appelle déjà «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Type another name.</source>
        <translation>Saisissez un autre nom.</translation>
    </message>
    <message>
        <source>Tesseract cannot read {language} in scans or photos.</source>
        <translation>Tesseract ne peut pas lire les scans ni les photos en {language}.</translation>
    </message>
    <message>
        <source>Have the language detected, which reads it as a language with the same letters.</source>
        <translation>Faites détecter la langue&#xa0;: le texte sera lu comme une langue qui a les mêmes lettres.</translation>
    </message>
    <message>
        <source>The PDF has no page {number}.</source>
        <translation>Le PDF n’a pas de page {number}.</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>Réenregistrez-le depuis le programme qui l’a créé.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs macOS 15, or else the Tesseract program.</source>
        <translation>La lecture des scans et des photos nécessite macOS 15 ou, à défaut, le programme Tesseract.</translation>
    </message>
    <message>
        <source>Install it with Homebrew (brew install tesseract) or MacPorts, and try again.</source>
        <translation>Installez-le avec Homebrew (brew install tesseract) ou MacPorts, puis réessayez.</translation>
    </message>
    <message>
        <source>Reading scans and photos needs the tesserocr library, which is not installed.</source>
        <translation>La lecture des scans et des photos nécessite la bibliothèque tesserocr, qui n’est pas installée.</translation>
    </message>
    <message>
        <source>Install Tolka again, or install the Tesseract program.</source>
        <translation>Réinstallez Tolka, ou installez le programme Tesseract.</translation>
    </message>
    <message>
        <source>Tesseract failed with the data {names} in {folder}: {reason}.</source>
        <translation>Tesseract a échoué avec les données {names} dans {folder}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>If memory is short, free some. Otherwise install that language data again.</source>
        <translation>Si la mémoire manque, libérez-en. Sinon, réinstallez ces données de langue.</translation>
    </message>
    <message>
        <source>A cue cannot have {lines} line(s) of {columns} columns.</source>
        <translation>Un sous-titre ne peut pas avoir {lines} ligne(s) de {columns} caractère(s).</translation>
    </message>
    <message>
        <source>Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.</source>
        <translation>Autorisez de {lines[0]} à {lines[1]} lignes de {columns[0]} à {columns[1]} caractères.</translation>
    </message>
    <message>
        <source>A cue cannot last from {min_seconds} to {max_seconds} seconds.</source>
        <translation>Un sous-titre ne peut pas durer de {min_seconds} à {max_seconds}&#xa0;s.</translation>
    </message>
    <message>
        <source>Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, and a shortest time below it.</source>
        <translation>Indiquez une durée maximale de {max_seconds[0]} à {max_seconds[1]} secondes, et une durée minimale inférieure à celle-ci.</translation>
    </message>
    <message>
        <source>A cue cannot be read at {speed} characters a second.</source>
        <translation>Un sous-titre ne peut pas être lu à {speed} caractère(s) par seconde.</translation>
    </message>
    <message>
        <source>Give a speed of {range[0]} to {range[1]}.</source>
        <translation>Indiquez une vitesse de {range[0]} à {range[1]}.</translation>
    </message>
    <message>
        <source>The speaker model failed its self-test: it gave wrong values for a known sound.</source>
        <translation>Le modèle des intervenants a échoué à son autotest&#xa0;: il a donné des valeurs fausses pour un son connu.</translation>
    </message>
    <message>
        <source>Run `app doctor` to check the libraries, then install the model again.</source>
        <translation>Exécutez `app doctor` pour vérifier les bibliothèques, puis réinstallez le modèle.</translation>
    </message>
    <message>
        <source>This speech model does not know the language &apos;{language}&apos;.</source>
        <translation>Ce modèle de transcription ne connaît pas la langue «&#xa0;{language}&#xa0;».</translation>
    </message>
    <message>
        <source>It knows: {languages}.</source>
        <translation>Langues connues&#xa0;: {languages}.</translation>
    </message>
    <message>
        <source>This speech model was not trained to translate.</source>
        <translation>Ce modèle de transcription n’a pas été entraîné à traduire.</translation>
    </message>
    <message>
        <source>Some speech seems to be in another language, and is flagged. To have it transcribed, install whisper-small and transcribe the recording again.</source>
        <translation>Certains passages semblent être dans une autre langue et sont signalés. Pour les transcrire, installez whisper-small, puis retranscrivez l’enregistrement.</translation>
    </message>
    <message>
        <source>The speech model failed its self-test: it heard “{heard}” in the sample recording.</source>
        <translation>Le modèle de transcription a échoué à son autotest&#xa0;: il a entendu «&#xa0;{heard}&#xa0;» dans l’enregistrement d’exemple.</translation>
    </message>
    <message>
        <source>{path} was written by a newer version of Tolka.</source>
        <translation>{path} a été créé par une version plus récente de Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or give this version a folder of its own with TOLKA_HOME.</source>
        <translation>Mettez Tolka à jour, ou donnez à cette version son propre dossier avec TOLKA_HOME.</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}.</source>
        <translation>Impossible d’enregistrer {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Parts of a stored record cannot be read, and are left out: {parts}. The whole record is kept as {path}.</source>
        <translation>Certaines parties d’une fiche enregistrée sont illisibles et sont omises&#xa0;: {parts}. La fiche entière est conservée sous {path}.</translation>
    </message>
    <message>
        <source>The language detector cannot be unpacked: {reason}.</source>
        <translation>Impossible de décompresser le détecteur de langue&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Free some space on the disk that holds temporary files.</source>
        <translation>Libérez de l’espace sur le disque qui contient les fichiers temporaires.</translation>
    </message>
    <message>
        <source>Models of the family “{family}” do not translate.</source>
        <translation>Les modèles de la famille «&#xa0;{family}&#xa0;» ne traduisent pas.</translation>
    </message>
    <message>
        <source>This model cannot translate into {target}.</source>
        <translation>Ce modèle ne peut pas traduire en {target}.</translation>
    </message>
    <message>
        <source>It translates into {targets}. {other_models}</source>
        <translation>Il traduit en {targets}. {other_models}</translation>
    </message>
    <message>
        <source>This model cannot translate from {source}.</source>
        <translation>Ce modèle ne peut pas traduire un texte écrit en {source}.</translation>
    </message>
    <message>
        <source>It translates from {sources}. {other_models}</source>
        <translation>Il traduit les textes écrits en {sources}. {other_models}</translation>
    </message>
    <message>
        <source>{name} ({code})</source>
        <translation>{name} ({code})</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX, with terms in one column and translations in the next.</source>
        <translation>Enregistrez-le en CSV ou en XLSX, avec les termes dans une colonne et les traductions dans la suivante.</translation>
    </message>
    <message>
        <source>The glossary {name} is not UTF-8 and was read as {encoding}. If its letters come out wrong, save it as XLSX or as CSV in UTF-8.</source>
        <translation>Le glossaire {name} n’est pas en UTF-8 et a été lu en {encoding}. Si ses lettres s’affichent mal, enregistrez-le en XLSX ou en CSV UTF-8.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be read: {reason}.</source>
        <translation>Impossible de lire le glossaire {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be used. {cause}</source>
        <translation>Le glossaire {path} est inutilisable. {cause}</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Line {line_num} cannot be read: {error}.</source>
        <translation>Impossible de lire la ligne {line_num}&#xa0;: {error}.</translation>
    </message>
    <message>
        <source>A quotation mark before line {number} is not closed.</source>
        <translation>Un guillemet ouvert avant la ligne {number} n’est pas fermé.</translation>
    </message>
    <message>
        <source>its sheets cannot be read</source>
        <translation>ses feuilles sont illisibles</translation>
    </message>
    <message>
        <source>Row {number} has a translation but no term.</source>
        <translation>La ligne {number} a une traduction, mais pas de terme.</translation>
    </message>
    <message>
        <source>Add the term.</source>
        <translation>Ajoutez le terme.</translation>
    </message>
    <message>
        <source>Row {number} translates “{text}” as “{wording}”, but an earlier row has “{earlier}”.</source>
        <translation>La ligne {number} traduit «&#xa0;{text}&#xa0;» par «&#xa0;{wording}&#xa0;», mais une ligne précédente donne «&#xa0;{earlier}&#xa0;».</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>Supprimez l’une des deux.</translation>
    </message>
    <message>
        <source>A glossary cannot be written as {suffix}.</source>
        <translation>Un glossaire ne peut pas être enregistré au format {suffix}.</translation>
    </message>
    <message>
        <source>End its name with .xlsx or .csv.</source>
        <translation>Terminez son nom par .xlsx ou .csv.</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be written: {reason}.</source>
        <translation>Impossible d’enregistrer le glossaire {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check that the folder can be written to and has room.</source>
        <translation>Vérifiez que le dossier est accessible en écriture et qu’il y reste de la place.</translation>
    </message>
    <message>
        <source>The translation memory has nothing in {language}.</source>
        <translation>La mémoire de traduction ne contient rien en {language}.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used. {cause}</source>
        <translation>La mémoire de traduction {path} est inutilisable. {cause}</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be read: {reason}.</source>
        <translation>Impossible de lire la mémoire de traduction {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Update Tolka, or switch the translation memory off in Settings.</source>
        <translation>Mettez Tolka à jour, ou désactivez la mémoire de traduction dans les Paramètres.</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used: {reason}.</source>
        <translation>La mémoire de traduction {path} est inutilisable&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room. If the file is damaged, put a copy in its place, or clear the memory or switch it off in Settings.</source>
        <translation>Vérifiez qu’il reste de la place sur le disque. Si le fichier est endommagé, remplacez-le par une copie, ou bien videz ou désactivez la mémoire dans les Paramètres.</translation>
    </message>
    <message>
        <source>Export it again as TMX from the program that made it.</source>
        <translation>Réexportez-la en TMX depuis le programme qui l’a créée.</translation>
    </message>
    <message>
        <source>Texts in languages that Tolka does not know are left out: {tags}.</source>
        <translation>Les textes dans des langues que Tolka ne connaît pas sont omis&#xa0;: {tags}.</translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>{count} entrée est omise, faute de texte dans deux langues.</numerusform>
            <numerusform>{count} entrées sont omises, faute de texte dans deux langues.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is damaged, or is no TMX file ({reason}).</source>
        <translation>Le fichier est endommagé, ou n’est pas au format TMX ({reason}).</translation>
    </message>
    <message>
        <source>It is XML, but not TMX.</source>
        <translation>C’est du XML, mais pas du TMX.</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be loaded ({error}).</source>
        <translation>Impossible de charger le modèle situé dans {folder} ({error}).</translation>
    </message>
    <message>
        <source>it stopped with an error ({error})</source>
        <translation>il s’est arrêté sur une erreur ({error})</translation>
    </message>
    <message>
        <source>for “{text}” it gave “{answer}”, where “{expected}” was expected</source>
        <translation>pour «&#xa0;{text}&#xa0;», il a donné «&#xa0;{answer}&#xa0;» au lieu de «&#xa0;{expected}&#xa0;»</translation>
    </message>
    <message>
        <source>its summary has little to do with the text</source>
        <translation>son résumé a peu de rapport avec le texte</translation>
    </message>
    <message>
        <source>The model failed its self-test: {detail}.</source>
        <translation>Le modèle a échoué à son autotest&#xa0;: {detail}.</translation>
    </message>
    <message>
        <source>The sentence&apos;s formatting cannot be kept with its fixed parts in this order.</source>
        <translation>La mise en forme de la phrase ne peut pas être conservée si ses éléments fixes sont dans cet ordre.</translation>
    </message>
    <message>
        <source>Put code and placeholders back in the order they had.</source>
        <translation>Remettez le code et les variables dans leur ordre d’origine.</translation>
    </message>
    <message>
        <source>The correction lacks “{wording}”, which must stay as it is.</source>
        <translation>Il manque dans la correction «&#xa0;{wording}&#xa0;», qui doit rester tel quel.</translation>
    </message>
    <message>
        <source>Put it back into the sentence.</source>
        <translation>Remettez-le dans la phrase.</translation>
    </message>
    <message>
        <source>Text that is already in {target} is left as it is.</source>
        <translation>Le texte déjà en {target} est laissé tel quel.</translation>
    </message>
    <message>
        <source>Transcripts have no format “{name}”.</source>
        <translation>Le format «&#xa0;{name}&#xa0;» n’existe pas pour les transcriptions.</translation>
    </message>
    <message>
        <source>Choose from {formats}.</source>
        <translation>Choisissez parmi {formats}.</translation>
    </message>
    <message>
        <source>Use a JSON transcript as Tolka wrote it, or transcribe the recording again.</source>
        <translation>Utilisez une transcription JSON telle que Tolka l’a créée, ou retranscrivez l’enregistrement.</translation>
    </message>
    <message>
        <source>The transcript is not valid JSON ({error}).</source>
        <translation>La transcription n’est pas du JSON valide ({error}).</translation>
    </message>
    <message>
        <source>The JSON file is not a transcript: it has no version.</source>
        <translation>Le fichier JSON n’est pas une transcription&#xa0;: il n’a pas de version.</translation>
    </message>
    <message>
        <source>The transcript has the newer format version {version}.</source>
        <translation>La transcription utilise une version plus récente du format ({version}).</translation>
    </message>
    <message>
        <source>The transcript is damaged: {error}.</source>
        <translation>La transcription est endommagée&#xa0;: {error}.</translation>
    </message>
    <message>
        <source>A segment of the transcript is damaged: {error}.</source>
        <translation>Un segment de la transcription est endommagé&#xa0;: {error}.</translation>
    </message>
    <message>
        <source>Segment {number} of the transcript runs from {start} to {end}.</source>
        <translation>Le segment {number} de la transcription va de {start} à {end}.</translation>
    </message>
    <message>
        <source>Give it a start of 0 or more and an end after that, in seconds.</source>
        <translation>Donnez-lui un début supérieur ou égal à 0 et une fin postérieure, en secondes.</translation>
    </message>
    <message>
        <source>An entry needs both a sentence and its translation.</source>
        <translation>Une entrée doit comporter à la fois une phrase et sa traduction.</translation>
    </message>
    <message>
        <source>To remove it, use “Delete”.</source>
        <translation>Pour la retirer, utilisez «&#xa0;Supprimer&#xa0;».</translation>
    </message>
    <message>
        <source>The picture of {name} cannot be shown.</source>
        <translation>Impossible d’afficher l’image de {name}.</translation>
    </message>
    <message>
        <source>Check that it plays in a media player, or export it again as H.264.</source>
        <translation>Vérifiez qu’un lecteur multimédia peut lire la vidéo, ou réexportez-la en H.264.</translation>
    </message>
    <message>
        <source>Export the video as MP4 and embed the subtitles in that, or deliver them as files.</source>
        <translation>Exportez la vidéo en MP4 pour y intégrer les sous-titres, ou livrez-les sous forme de fichiers.</translation>
    </message>
    <message>
        <source>{name} cannot be copied as it is: {reason}.</source>
        <translation>Impossible de copier {name} tel quel&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>its tracks change on the way</source>
        <translation>ses pistes changent en cours de route</translation>
    </message>
    <message>
        <source>The copy may be shown too narrow or too wide. Check it in a player.</source>
        <translation>La copie risque de s’afficher trop étroite ou trop large. Vérifiez-la dans un lecteur.</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>un codec inconnu</translation>
    </message>
    <message>
        <source>{name} has a track in {codec}, which a subtitled copy cannot hold.</source>
        <translation>{name} a une piste encodée avec {codec}, qu’une copie sous-titrée ne peut pas contenir.</translation>
    </message>
    <message>
        <source>The speaker model in {folder} cannot be read.</source>
        <translation>Impossible de lire le modèle des intervenants situé dans {folder}.</translation>
    </message>
    <message>
        <source>The catalogue {path} cannot be used: {detail}.</source>
        <translation>Le catalogue {path} est inutilisable&#xa0;: {detail}.</translation>
    </message>
    <message>
        <source>Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.</source>
        <translation>Corrigez-le (le format est décrit dans docs/models.md), ou supprimez la variable TOLKA_CATALOG.</translation>
    </message>
    <message>
        <source>{name} is only a Git LFS pointer.</source>
        <translation>{name} n’est qu’un pointeur Git LFS.</translation>
    </message>
    <message>
        <source>Run `git lfs pull` in its folder.</source>
        <translation>Exécutez `git lfs pull` dans son dossier.</translation>
    </message>
    <message>
        <source>{name} cannot be read ({error}).</source>
        <translation>Impossible de lire {name} ({error}).</translation>
    </message>
    <message>
        <source>If memory or disk space is short, free some and try again: the download is kept.</source>
        <translation>Si la mémoire ou l’espace disque manque, libérez-en et réessayez&#xa0;: le téléchargement est conservé.</translation>
    </message>
    <message>
        <source>The activation function “{activation}” is not supported.</source>
        <translation>La fonction d’activation «&#xa0;{activation}&#xa0;» n’est pas prise en charge.</translation>
    </message>
    <message>
        <source>The ids in {file_name} do not run from 0 without gaps.</source>
        <translation>Les identifiants de {file_name} ne forment pas une suite continue à partir de 0.</translation>
    </message>
    <message>
        <source>The encoder and decoder differ in their number of heads.</source>
        <translation>L’encodeur et le décodeur n’ont pas le même nombre de têtes.</translation>
    </message>
    <message>
        <source>vocab.json and the {languages} languages make {tokens} tokens, but the model has {size}.</source>
        <translation>vocab.json et les {languages} langues totalisent {tokens} jetons, mais le modèle en a {size}.</translation>
    </message>
    <message>
        <source>There is no file or folder {source}.</source>
        <translation>Le fichier ou le dossier {source} n’existe pas.</translation>
    </message>
    <message>
        <source>{file} is the file of {name}.</source>
        <translation>{file} est le fichier de {name}.</translation>
    </message>
    <message>
        <source>Language data is found by its name.</source>
        <translation>Les données de langue sont identifiées par leur nom.</translation>
    </message>
    <message>
        <source>{filename} cannot be read: {reason}.</source>
        <translation>Impossible de lire {filename}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Vérifiez ses droits d’accès.</translation>
    </message>
    <message>
        <source>Merge it into its base model (PEFT&apos;s merge_and_unload), save that, and import it.</source>
        <translation>Fusionnez-le avec son modèle de base (merge_and_unload de PEFT), enregistrez le résultat, puis importez-le.</translation>
    </message>
    <message>
        <source>Give the folder that holds config.json and model.safetensors.</source>
        <translation>Indiquez le dossier qui contient config.json et model.safetensors.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a model&apos;s name.</source>
        <translation>«&#xa0;{name}&#xa0;» ne peut pas être le nom d’un modèle.</translation>
    </message>
    <message>
        <source>If you trust it, load it with transformers, call save_pretrained, and import that folder.</source>
        <translation>Si vous lui faites confiance, chargez-le avec transformers, appelez save_pretrained, puis importez le dossier obtenu.</translation>
    </message>
    <message>
        <source>vocab.json and merges.txt do not agree ({error}).</source>
        <translation>vocab.json et merges.txt ne concordent pas ({error}).</translation>
    </message>
    <message>
        <source>The model {name} was made by a newer version of Tolka.</source>
        <translation>Le modèle {name} a été créé par une version plus récente de Tolka.</translation>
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
        <translation>Les sous-titres ne sont pas enregistrés. {error}</translation>
    </message>
    <message>
        <source>The rest of the sound is not kept. {error}</source>
        <translation>La suite du son n’est pas conservée. {error}</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8 text</source>
        <translation>il n’est pas enregistré en texte UTF-8</translation>
    </message>
    <message>
        <source>it is not TOML ({error})</source>
        <translation>ce n’est pas du TOML ({error})</translation>
    </message>
    <message>
        <source>it lacks the line `version = {number}`</source>
        <translation>il lui manque la ligne `version = {number}`</translation>
    </message>
    <message>
        <source>it has no [models.NAME] table</source>
        <translation>il n’a pas de table [models.NAME]</translation>
    </message>
    <message>
        <source>{name} has no {error}</source>
        <translation>il manque {error} dans {name}</translation>
    </message>
    <message>
        <source>in {name}, {error}</source>
        <translation>dans {name}, {error}</translation>
    </message>
    <message>
        <source>Check that all of its files are there, and that it is the kind it was given as.</source>
        <translation>Vérifiez que tous ses fichiers sont présents et qu’il est bien du type indiqué.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} cannot be read.</source>
        <translation>Impossible de lire le fichier {name} du modèle.</translation>
    </message>
    <message>
        <source>The model&apos;s {name} is not a JSON object.</source>
        <translation>Le fichier {name} du modèle n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>The model&apos;s weights do not fit its description.</source>
        <translation>Les poids du modèle ne correspondent pas à sa description.</translation>
    </message>
    <message>
        <source>The model has no {name}.</source>
        <translation>Il manque {name} dans le modèle.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives no usable {key}.</source>
        <translation>Le fichier config.json du modèle ne donne aucune valeur utilisable pour {key}.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no {error}.</source>
        <translation>Il manque {error} dans le fichier config.json du modèle.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json is not BART&apos;s.</source>
        <translation>Le fichier tokenizer.json du modèle n’est pas celui de BART.</translation>
    </message>
    <message>
        <source>Preparing the model stopped unexpectedly.</source>
        <translation>La préparation du modèle s’est arrêtée de façon inattendue.</translation>
    </message>
    <message>
        <source>The model&apos;s {key} is not in its vocabulary.</source>
        <translation>La valeur {key} du modèle ne figure pas dans son vocabulaire.</translation>
    </message>
    <message>
        <source>The model&apos;s spiece.model cannot be read.</source>
        <translation>Impossible de lire le fichier spiece.model du modèle.</translation>
    </message>
    <message>
        <source>{address}: {reason}.</source>
        <translation>{address}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>It was reached from {address}.</source>
        <translation>Cette adresse a été atteinte depuis {address}.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.</source>
        <translation>HF_ENDPOINT permet d’indiquer un autre serveur, et HTTPS_PROXY un proxy.</translation>
    </message>
    <message>
        <source>The file can also be downloaded in a browser, and then imported.</source>
        <translation>Le fichier peut aussi être téléchargé dans un navigateur, puis importé.</translation>
    </message>
    <message>
        <source>{host} could not be reached for the download.</source>
        <translation>Impossible de joindre {host} pour le téléchargement.</translation>
    </message>
    <message>
        <source>Check the internet connection and any firewall, and try again.</source>
        <translation>Vérifiez la connexion Internet et l’éventuel pare-feu, puis réessayez.</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in. Otherwise try again later: the download continues where it stopped.</source>
        <translation>Si ce réseau a une page de connexion, identifiez-vous. Sinon, réessayez plus tard&#xa0;: le téléchargement reprendra là où il s’était arrêté.</translation>
    </message>
    <message>
        <source>The download from {host} keeps failing.</source>
        <translation>Le téléchargement depuis {host} échoue à répétition.</translation>
    </message>
    <message>
        <source>The download from {host} arrived damaged twice.</source>
        <translation>Le téléchargement depuis {host} est arrivé deux fois endommagé.</translation>
    </message>
    <message>
        <source>A virus scanner or this network may be altering it. Try another network.</source>
        <translation>Un antivirus ou ce réseau le modifie peut-être. Essayez un autre réseau.</translation>
    </message>
    <message>
        <source>it has the wrong hash, and was discarded</source>
        <translation>le fichier n’a pas la bonne empreinte et a été supprimé</translation>
    </message>
    <message>
        <source>{host} did not say which files {repository} has.</source>
        <translation>{host} n’a pas indiqué quels fichiers contient {repository}.</translation>
    </message>
    <message>
        <source>Download the model in a browser, and import its folder.</source>
        <translation>Téléchargez le modèle dans un navigateur, puis importez son dossier.</translation>
    </message>
    <message>
        <source>the answer has another form than Hugging Face&apos;s</source>
        <translation>la réponse n’a pas la même forme que celles de Hugging Face</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>la connexion s’est fermée trop tôt</translation>
    </message>
    <message>
        <source>the answer was HTTP {status}</source>
        <translation>la réponse a été HTTP {status}</translation>
    </message>
    <message>
        <source>a web page came instead, perhaps a proxy&apos;s or a network&apos;s sign-in</source>
        <translation>une page web a été reçue à la place, peut-être la page de connexion d’un proxy ou d’un réseau</translation>
    </message>
    <message>
        <source>{host} refused the download.</source>
        <translation>{host} a refusé le téléchargement.</translation>
    </message>
    <message>
        <source>Choose another model, or try again another day.</source>
        <translation>Choisissez un autre modèle, ou réessayez un autre jour.</translation>
    </message>
    <message>
        <source>A firewall may be blocking it. Try another network, or ask whoever runs this one to allow {host}.</source>
        <translation>Un pare-feu le bloque peut-être. Essayez un autre réseau, ou demandez à la personne qui gère celui-ci d’autoriser {host}.</translation>
    </message>
    <message>
        <source>the wrong part of the file came</source>
        <translation>la partie du fichier reçue n’est pas la bonne</translation>
    </message>
    <message>
        <source>it has {length} bytes there, not {size}</source>
        <translation>le fichier y fait {length} octets au lieu de {size}</translation>
    </message>
    <message>
        <source>The certificate of {host} is not trusted.</source>
        <translation>Le certificat de {host} n’est pas reconnu comme fiable.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date. On a company&apos;s network, ask whoever runs it to add its certificate to this computer.</source>
        <translation>Vérifiez la date de cet ordinateur. Sur un réseau d’entreprise, demandez à la personne qui le gère d’ajouter son certificat à cet ordinateur.</translation>
    </message>
    <message>
        <source>Models that Tolka has saved keep their names and kinds.</source>
        <translation>Les modèles enregistrés par Tolka gardent leur nom et leur type.</translation>
    </message>
    <message>
        <source>Give a file of models that Tolka has saved, a model&apos;s folder, or its name on Hugging Face, such as openai/whisper-medium.</source>
        <translation>Indiquez un fichier de modèles enregistré par Tolka, le dossier d’un modèle, ou son nom sur Hugging Face, comme openai/whisper-medium.</translation>
    </message>
    <message>
        <source>This is a LoRA adapter, not a whole model.</source>
        <translation>C’est un adaptateur LoRA, pas un modèle complet.</translation>
    </message>
    <message>
        <source>The model has no config.json.</source>
        <translation>Le modèle n’a pas de fichier config.json.</translation>
    </message>
    <message>
        <source>{name} is the name of a different model that Tolka offers.</source>
        <translation>{name} est le nom d’un autre modèle proposé par Tolka.</translation>
    </message>
    <message>
        <source>The model&apos;s model_type is “{model_type}”, which Tolka cannot run.</source>
        <translation>Le model_type du modèle est «&#xa0;{model_type}&#xa0;», que Tolka ne peut pas exécuter.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no model_type.</source>
        <translation>Il manque model_type dans le fichier config.json du modèle.</translation>
    </message>
    <message>
        <source>Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, as transformers saves it.</source>
        <translation>Importez un modèle Whisper, Parakeet, M2M-100, SMALL-100, T5 ou BART, tel que transformers l’enregistre.</translation>
    </message>
    <message>
        <source>The model is not {named}: its model_type is {model_type}.</source>
        <translation>Le modèle n’est pas de type {named}&#xa0;: son model_type est {model_type}.</translation>
    </message>
    <message>
        <source>Its files do not say whether it is a SMALL-100 or an M2M-100 model, and the wrong choice gives gibberish.</source>
        <translation>Ses fichiers ne précisent pas s’il s’agit d’un modèle SMALL-100 ou M2M-100, et un mauvais choix donne un texte incompréhensible.</translation>
    </message>
    <message>
        <source>The model lacks these files: {missing}.</source>
        <translation>Il manque ces fichiers au modèle&#xa0;: {missing}.</translation>
    </message>
    <message>
        <source>Put the model in a folder, add the tokenizer files of the model it was fine-tuned from, and import that folder.</source>
        <translation>Placez le modèle dans un dossier, ajoutez les fichiers du tokenizer du modèle à partir duquel il a été affiné, puis importez ce dossier.</translation>
    </message>
    <message>
        <source>The model has {present} of its {total} weight files.</source>
        <translation>Le modèle n’a que {present} de ses {total} fichiers de poids.</translation>
    </message>
    <message>
        <source>Download the rest, and remove any left from another model.</source>
        <translation>Téléchargez les autres, et supprimez ceux qui resteraient d’un autre modèle.</translation>
    </message>
    <message>
        <source>The model has no model.safetensors. Tolka does not open pytorch_model.bin or other pickled weights, because they can run code.</source>
        <translation>Le modèle n’a pas de fichier model.safetensors. Tolka n’ouvre ni pytorch_model.bin ni les autres poids au format pickle, car ils peuvent exécuter du code.</translation>
    </message>
    <message>
        <source>The model {name} needs {needed} of free space, and the disk that holds {folder} has {free}.</source>
        <translation>Le modèle {name} a besoin de {needed} d’espace libre, or il reste {free} sur le disque qui contient {folder}.</translation>
    </message>
    <message>
        <source>Free some space, or choose a smaller model.</source>
        <translation>Libérez de l’espace, ou choisissez un modèle plus petit.</translation>
    </message>
    <message>
        <source>TOLKA_HOME names another folder for the models.</source>
        <translation>TOLKA_HOME permet d’indiquer un autre dossier pour les modèles.</translation>
    </message>
    <message>
        <source>Choose a folder that exists and has room.</source>
        <translation>Choisissez un dossier existant où il reste de la place.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>Impossible de lire {path}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>it has {size} bytes, not {pinned}</source>
        <translation>le fichier fait {size} octets au lieu de {pinned}</translation>
    </message>
    <message>
        <source>its hash differs</source>
        <translation>son empreinte est différente</translation>
    </message>
    <message>
        <source>Run: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</source>
        <translation>Exécutez&#xa0;: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</translation>
    </message>
    <message>
        <source>{libraries}: {effect}.</source>
        <translation>{libraries}&#xa0;: {effect}.</translation>
    </message>
    <message>
        <source>The model {name} cannot be written to {root}: {reason}.</source>
        <translation>Impossible d’enregistrer le modèle {name} dans {root}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} changed or went missing.</source>
        <translation>Le modèle {name} est endommagé. Fichiers modifiés ou manquants&#xa0;: {files}.</translation>
    </message>
    <message>
        <source>A model called {name} is already installed.</source>
        <translation>Un modèle nommé {name} est déjà installé.</translation>
    </message>
    <message>
        <source>The model in {folder} was installed by a newer Tolka.</source>
        <translation>Le modèle situé dans {folder} a été installé par une version plus récente de Tolka.</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model and install it again.</source>
        <translation>Mettez Tolka à jour, ou supprimez le modèle et réinstallez-le.</translation>
    </message>
    <message>
        <source>The speech model in {folder} is damaged.</source>
        <translation>Le modèle de transcription situé dans {folder} est endommagé.</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Live session</source>
        <translation>Session en direct</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Avec corrections</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>Past work</source>
        <translation>Travaux précédents</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>Avec corrections</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Video with subtitles…</source>
        <translation>Vidéo sous-titrée…</translation>
    </message>
    <message>
        <source>Word document…</source>
        <translation>Document Word…</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcription</translation>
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
        <translation>Transcription et traduction en {language}</translation>
    </message>
    <message>
        <source>Original with {language}</source>
        <translation>Original et traduction en {language}</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Document Word (*.docx)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texte brut (*.txt)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>Sous-titres SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>Sous-titres WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON avec minutage des mots (*.json)</translation>
    </message>
    <message>
        <source>Who spoke when (*.rttm)</source>
        <translation>Qui a parlé et quand (*.rttm)</translation>
    </message>
    <message>
        <source>SubStation Alpha subtitles (*.{suffix})</source>
        <translation>Sous-titres SubStation Alpha (*.{suffix})</translation>
    </message>
    <message>
        <source>Video (*.{suffix})</source>
        <translation>Vidéo (*.{suffix})</translation>
    </message>
</context>
<context>
    <name>FileQueue</name>
    <message>
        <source>Waiting for your answer about the download</source>
        <translation>En attente de votre réponse sur le téléchargement</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>Déjà traité</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Places to check in Review: {count}</source>
        <translation>Passages à vérifier dans Révision&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Ready for Review</source>
        <translation>Prêt à réviser</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Add folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Drop recordings or documents here</source>
        <translation>Déposez ici des enregistrements ou des documents</translation>
    </message>
    <message>
        <source>Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, e-book, web and subtitle files are translated. Scans and photos are read.</source>
        <translation>L’audio et la vidéo deviennent du texte et des sous-titres. Les fichiers Word, PowerPoint, Excel et PDF, les livres numériques, les pages web et les sous-titres sont traduits. Les scans et les photos sont lus.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Choisir des fichiers…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Essayer un exemple</translation>
    </message>
    <message>
        <source>Add recordings or documents</source>
        <translation>Ajouter des enregistrements ou des documents</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Surveiller un dossier</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>Dossier surveillé&#xa0;: {folder}</translation>
    </message>
    <message>
        <source>Each new file is added as soon as it has been saved completely.</source>
        <translation>Chaque nouveau fichier est ajouté dès qu’il est entièrement enregistré.</translation>
    </message>
    <message>
        <source>Details for {name}</source>
        <translation>Détails de {name}</translation>
    </message>
    <message>
        <source>{name} has corrections. Start over?</source>
        <translation>{name} comporte des corrections. Recommencer&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>%n de ces fichiers comporte des corrections. Recommencer&#xa0;?</numerusform>
            <numerusform>%n de ces fichiers comportent des corrections. Recommencer&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Ne plus surveiller</translation>
    </message>
    <message>
        <source>The new text and files will not have them. The corrected text is kept as an earlier version, which you can restore in the Library.</source>
        <translation>Le nouveau texte et les nouveaux fichiers ne les auront pas. Le texte corrigé est conservé comme version antérieure, que vous pouvez restaurer dans la Bibliothèque.</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>Conserver mon texte</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>The list of files is damaged.</source>
        <translation>La liste des fichiers est endommagée.</translation>
    </message>
    <message>
        <source>There is nothing to do in that folder.</source>
        <translation>Il n’y a rien à traiter dans ce dossier.</translation>
    </message>
    <message>
        <source>It holds no recording or document of a kind that Tolka reads.</source>
        <translation>Il ne contient aucun enregistrement ni document d’un type que Tolka sait lire.</translation>
    </message>
    <message>
        <source>{path} could not be opened.</source>
        <translation>Impossible d’ouvrir {path}.</translation>
    </message>
    <message>
        <source>It may have been moved, or no program is set to open this kind of file.</source>
        <translation>Il a peut-être été déplacé, ou aucun programme n’est associé à ce type de fichier.</translation>
    </message>
    <message>
        <source>The sample cannot be copied to {path}.</source>
        <translation>Impossible de copier l’exemple vers {path}.</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Vérifiez qu’il reste de la place sur le disque.</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Résultat précédent</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Résultat suivant</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Rechercher et remplacer</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Mots entiers</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>Where to replace</source>
        <translation>Où remplacer</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>{place} of {total}</source>
        <translation>{place} sur {total}</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>Résultats&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Aucun résultat</translation>
    </message>
</context>
<context>
    <name>FrameRateDialog</name>
    <message>
        <source>This video has {rate:.5g} frames a second.</source>
        <translation>Cette vidéo est à {rate:.5g} images par seconde.</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Conçus pour</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Images par seconde</translation>
    </message>
    <message>
        <source>To play at</source>
        <translation>À lire à</translation>
    </message>
</context>
<context>
    <name>Glossaries</name>
    <message>
        <source>My glossary</source>
        <translation>Mon glossaire</translation>
    </message>
    <message>
        <source>Unnamed glossary {key}</source>
        <translation>Glossaire sans nom {key}</translation>
    </message>
</context>
<context>
    <name>GlossaryChoice</name>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Your own names and terms, and how to translate them. Glossaries are made in Settings, and also apply to typed text and live captions.</source>
        <translation>Vos noms et vos termes, avec leur traduction. Les glossaires se créent dans les Paramètres et s’appliquent aussi au texte saisi et aux sous-titres en direct.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>GlossaryEditor</name>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>New glossary</source>
        <translation>Nouveau glossaire</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Only into (language)</source>
        <translation>Seulement en (langue)</translation>
    </message>
    <message>
        <source>A term with no translation is kept as it is, such as a surname. Transcription also expects these spellings.</source>
        <translation>Un terme sans traduction, par exemple un nom de famille, reste tel quel. La transcription tient aussi compte de ces orthographes.</translation>
    </message>
    <message>
        <source>Remove term</source>
        <translation>Supprimer le terme</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Glossary terms</source>
        <translation>Termes du glossaire</translation>
    </message>
    <message>
        <source>Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>Glossaires (*.csv *.tsv *.txt *.xlsx);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>Importer un glossaire</translation>
    </message>
    <message>
        <source>Term ({language})</source>
        <translation>Terme ({language})</translation>
    </message>
</context>
<context>
    <name>GlossaryList</name>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Your glossaries</source>
        <translation>Vos glossaires</translation>
    </message>
    <message>
        <source>Names to keep, and terms to translate your way. Choose one on the Files page.</source>
        <translation>Des noms à garder et des termes à traduire à votre façon. Choisissez un glossaire sur la page Fichiers.</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nouveau…</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>Son fichier est illisible</translation>
    </message>
    <message>
        <source>Terms: {count}</source>
        <translation>Termes&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Change its terms or its name</source>
        <translation>Modifier ses termes ou son nom</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Voir dans le dossier</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportation terminée.</translation>
    </message>
    <message>
        <source>Delete the glossary “{name}”?</source>
        <translation>Supprimer le glossaire «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its terms cannot be brought back, unless you export them first. Files that are waiting with it are done without a glossary.</source>
        <translation>Ses termes seront irrécupérables, sauf si vous les exportez d’abord. Les fichiers en attente qui l’utilisent seront traités sans glossaire.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Show folder</source>
        <translation>Voir le dossier</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>The library, the file list, unfinished work, the log: {size}. Corrected work stays until you delete it.</source>
        <translation>La bibliothèque, la liste des fichiers, les travaux inachevés, le journal&#xa0;: {size}. Les travaux corrigés restent jusqu’à ce que vous les supprimiez.</translation>
    </message>
    <message>
        <source>The library is emptied, with its live sessions and any corrections made in Review. Your files, results, models, glossaries, translation memory and settings stay.</source>
        <translation>La bibliothèque sera vidée, y compris ses sessions en direct et les corrections faites dans Révision. Vos fichiers, résultats, modèles, glossaires, mémoire de traduction et paramètres sont conservés.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>Effacer l’historique&#xa0;?</translation>
    </message>
    <message>
        <source>These have corrections, which cannot be brought back: {names}.</source>
        <translation>Ces éléments comportent des corrections, qui seront irrécupérables&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Clear the history, with your corrections?</source>
        <translation>Effacer l’historique, y compris vos corrections&#xa0;?</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then clear the history.</source>
        <translation>Attendez la fin du travail ou annulez-le avant d’effacer l’historique.</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka travaille encore.</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>L’historique est effacé.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>Importer un modèle</translation>
    </message>
    <message>
        <source>Model to import</source>
        <translation>Modèle à importer</translation>
    </message>
    <message>
        <source>A file, a folder, or a model&apos;s address on Hugging Face</source>
        <translation>Un fichier, un dossier ou l’adresse d’un modèle sur Hugging Face</translation>
    </message>
    <message>
        <source>Its own name</source>
        <translation>Son nom d’origine</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Add the models that Tolka has saved on another computer, or a model that you have downloaded yourself. Tolka can use Whisper, Parakeet, M2M-100, SMALL-100 and T5 models, such as one that was trained further for your language.</source>
        <translation>Ajoutez les modèles que Tolka a enregistrés sur un autre ordinateur, ou un modèle que vous avez téléchargé vous-même. Tolka peut utiliser les modèles Whisper, Parakeet, M2M-100, SMALL-100 et T5, par exemple un modèle spécialement entraîné pour votre langue.</translation>
    </message>
    <message>
        <source>Needed only for a SMALL-100 or M2M-100 translator.</source>
        <translation>Nécessaire seulement pour un traducteur SMALL-100 ou M2M-100.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basé sur</translation>
    </message>
    <message>
        <source>Choose a file of models</source>
        <translation>Choisir un fichier de modèles</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>Choisir le dossier d’un modèle</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>afrikaans</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>amharique</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>arabe</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>assamais</translation>
    </message>
    <message>
        <source>Asturian</source>
        <translation>asturien</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>azerbaïdjanais</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>bachkir</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>biélorusse</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>bulgare</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>bengali</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>tibétain</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>breton</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>bosnien</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>catalan</translation>
    </message>
    <message>
        <source>Cebuano</source>
        <translation>cebuano</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>tchèque</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>gallois</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>danois</translation>
    </message>
    <message>
        <source>German</source>
        <translation>allemand</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>grec</translation>
    </message>
    <message>
        <source>English</source>
        <translation>anglais</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>espagnol</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>estonien</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>basque</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>persan</translation>
    </message>
    <message>
        <source>Fula</source>
        <translation>peul</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>finnois</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>féroïen</translation>
    </message>
    <message>
        <source>French</source>
        <translation>français</translation>
    </message>
    <message>
        <source>Western Frisian</source>
        <translation>frison occidental</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>irlandais</translation>
    </message>
    <message>
        <source>Scottish Gaelic</source>
        <translation>gaélique écossais</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>galicien</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>goudjarati</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>haoussa</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>hawaïen</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>hébreu</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>hindi</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>croate</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>créole haïtien</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>hongrois</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>arménien</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>indonésien</translation>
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
        <translation>islandais</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italien</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>japonais</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>javanais</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>géorgien</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>kazakh</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>khmer</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>kannada</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>coréen</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latin</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>luxembourgeois</translation>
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
        <translation>lituanien</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>letton</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>malgache</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>maori</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>macédonien</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>malayalam</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>mongol</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>marathi</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>malais</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>maltais</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>birman</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>népalais</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>néerlandais</translation>
    </message>
    <message>
        <source>Norwegian Nynorsk</source>
        <translation>norvégien nynorsk</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>norvégien</translation>
    </message>
    <message>
        <source>Northern Sotho</source>
        <translation>sotho du Nord</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>occitan</translation>
    </message>
    <message>
        <source>Odia</source>
        <translation>odia</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>pendjabi</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>polonais</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>pachto</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>portugais</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>roumain</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>russe</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>sanskrit</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>sindhi</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>cingalais</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>slovaque</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>slovène</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>shona</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>somali</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>albanais</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>serbe</translation>
    </message>
    <message>
        <source>Swati</source>
        <translation>swati</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>soundanais</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>suédois</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>swahili</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>tamoul</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>télougou</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>tadjik</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>thaï</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>turkmène</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>tagalog</translation>
    </message>
    <message>
        <source>Tswana</source>
        <translation>tswana</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>turc</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>tatar</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ukrainien</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>ourdou</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>ouzbek</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>vietnamien</translation>
    </message>
    <message>
        <source>Wolof</source>
        <translation>wolof</translation>
    </message>
    <message>
        <source>Xhosa</source>
        <translation>xhosa</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>yiddish</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>yoruba</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>cantonais</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>chinois</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>chinois (simplifié)</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>chinois (traditionnel)</translation>
    </message>
    <message>
        <source>Zulu</source>
        <translation>zoulou</translation>
    </message>
</context>
<context>
    <name>LanguageAdder</name>
    <message>
        <source>Language of scans</source>
        <translation>Langue des scans</translation>
    </message>
    <message>
        <source>Choose a language</source>
        <translation>Choisir une langue</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installer</translation>
    </message>
    <message>
        <source>Install the language</source>
        <translation>Installer la langue</translation>
    </message>
    <message>
        <source>Each is downloaded when a page needs it, under the Apache-2.0 licence.</source>
        <translation>Chacune est téléchargée quand une page en a besoin, sous licence Apache-2.0.</translation>
    </message>
    <message>
        <source>On this computer already: {languages}</source>
        <translation>Déjà sur cet ordinateur&#xa0;: {languages}</translation>
    </message>
</context>
<context>
    <name>LanguageList</name>
    <message>
        <source>Search languages</source>
        <translation>Rechercher une langue</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>No such language</source>
        <translation>Langue introuvable</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récentes</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Toutes les langues</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>The language changes when the window is opened again.</source>
        <translation>La langue changera à la réouverture de la fenêtre.</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>Rouvrir maintenant</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Every language but English is machine-written.</source>
        <translation>Hormis l’anglais, toutes les langues sont traduites automatiquement.</translation>
    </message>
    <message>
        <source>Language of this window</source>
        <translation>Langue de cette fenêtre</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Search names and text</source>
        <translation>Rechercher un nom ou du texte</translation>
    </message>
    <message>
        <source>Corrected work and live sessions stay until you delete them. Other text is forgotten once the files written from it are gone.</source>
        <translation>Les travaux corrigés et les sessions en direct restent jusqu’à ce que vous les supprimiez. Les autres textes sont oubliés dès que les fichiers qui en sont issus n’existent plus.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>Transcripts, translated documents and live sessions gather here.</source>
        <translation>Vous retrouverez ici les transcriptions, les documents traduits et les sessions en direct.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Essayer un exemple</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>Résultats&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>{count} au total</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Aucun résultat</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Split at the cursor</source>
        <translation>Scinder au curseur</translation>
    </message>
    <message>
        <source>Merge lines</source>
        <translation>Fusionner les lignes</translation>
    </message>
    <message>
        <source>Insert a line below</source>
        <translation>Insérer une ligne en dessous</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>Insérer une ligne au-dessus</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>Supprimer les lignes</translation>
    </message>
    <message>
        <source>Copy as a quote</source>
        <translation>Copier comme citation</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin, and split.</source>
        <translation>Placez le curseur là où la nouvelle ligne doit commencer, puis scindez.</translation>
    </message>
    <message>
        <source>Deleted a line.</source>
        <translation>Une ligne supprimée.</translation>
    </message>
    <message>
        <source>Lines deleted: {count}.</source>
        <translation>Lignes supprimées&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Copied: {text}</source>
        <translation>Copié&#xa0;: {text}</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message>
        <source>Doubtful: {words}</source>
        <translation>Doute sur&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Sous-titre</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Intervenant</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Characters in the widest line</source>
        <translation>Caractères de la ligne la plus large</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>Caractères par seconde</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>Lire cette ligne</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Ralentir</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>It cannot be played, but its text can still be corrected.</source>
        <translation>La lecture est impossible, mais vous pouvez toujours corriger le texte.</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Start or stop</source>
        <translation>Démarrer ou arrêter</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>Sessions passées</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Look for microphones again</source>
        <translation>Rechercher de nouveau les microphones</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Détecter la langue</translation>
    </message>
    <message>
        <source>Language spoken</source>
        <translation>Langue parlée</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traduire en</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>Sans traduction</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Sous-titres</translation>
    </message>
    <message>
        <source>Press Start, and what is said appears here.</source>
        <translation>Cliquez sur Démarrer&#xa0;: ce qui est dit s’affichera ici.</translation>
    </message>
    <message>
        <source>Keep the sound</source>
        <translation>Conserver le son</translation>
    </message>
    <message>
        <source>Record the session, so that you can play it and transcribe it again later</source>
        <translation>Enregistrer la session pour pouvoir l’écouter et la retranscrire plus tard</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>Ouvrir dans Révision</translation>
    </message>
    <message>
        <source>Floating captions</source>
        <translation>Sous-titres flottants</translation>
    </message>
    <message>
        <source>Show the captions above all other windows</source>
        <translation>Afficher les sous-titres par-dessus toutes les autres fenêtres</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>Locating</name>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Where is {name} now?</source>
        <translation>Où se trouve maintenant {name}&#xa0;?</translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message>
        <source>Translation memory</source>
        <translation>Mémoire de traduction</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the translation memory</source>
        <translation>Rechercher dans la mémoire de traduction</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Vider…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportation terminée.</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>Aucune entrée ne contient ces mots.</translation>
    </message>
    <message>
        <source>Empty. Correct a translation in Review, or import a TMX file.</source>
        <translation>La mémoire est vide. Corrigez une traduction dans Révision, ou importez un fichier TMX.</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>Importation de {name}…</translation>
    </message>
    <message>
        <source>The newest {shown} of {total}. Search to find others.</source>
        <translation>Les plus récentes&#xa0;: {shown} sur {total}. Faites une recherche pour en trouver d’autres.</translation>
    </message>
    <message>
        <source>Entries: {count}. Double-click one to change it.</source>
        <translation>Entrées&#xa0;: {count}. Double-cliquez sur une entrée pour la modifier.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>Supprimer %n entrée&#xa0;?</numerusform>
            <numerusform>Supprimer %n entrées&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this entry?</source>
        <translation>Supprimer cette entrée&#xa0;?</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Les supprimer</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>La supprimer</translation>
    </message>
    <message>
        <source>Clear the whole translation memory?</source>
        <translation>Vider toute la mémoire de traduction&#xa0;?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>This cannot be undone. Your corrected files stay as they are.</source>
        <translation>Cette action est irréversible. Vos fichiers corrigés restent tels quels.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx *.TMX);;All files (*)</source>
        <translation>Mémoires de traduction (*.tmx *.TMX);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx)</source>
        <translation>Mémoires de traduction (*.tmx)</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}.</source>
        <translation>Entrées ajoutées&#xa0;: {added}. Déjà connues&#xa0;: {known}.</translation>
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
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiée</translation>
    </message>
    <message>
        <source>A newer translation of this sentence is used instead.</source>
        <translation>Une traduction plus récente de cette phrase est utilisée à la place.</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Remplacée</translation>
    </message>
</context>
<context>
    <name>MemoryRow</name>
    <message>
        <source>On</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>A sentence that you corrected or confirmed is used when it comes again.</source>
        <translation>Une phrase que vous avez corrigée ou validée est réutilisée quand elle revient.</translation>
    </message>
    <message>
        <source>Remember my corrections</source>
        <translation>Mémoriser mes corrections</translation>
    </message>
</context>
<context>
    <name>MemoryTable</name>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>&amp;Ouvrir des fichiers…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>&amp;Surveiller un dossier…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation>&amp;Essayer l’exemple</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>&amp;Paramètres</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Fermer la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>Afficher le &amp;journal</translation>
    </message>
    <message>
        <source>&amp;About Tolka</source>
        <translation>À &amp;propos de Tolka</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tolka works with models that stay on this computer. Choose which to use:</source>
        <translation>Tolka fonctionne avec des modèles qui restent sur cet ordinateur. Choisissez lesquels utiliser&#xa0;:</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>For turning speech into text</source>
        <translation>Pour transformer la parole en texte</translation>
    </message>
    <message>
        <source>For translating</source>
        <translation>Pour traduire</translation>
    </message>
    <message>
        <source>For summaries</source>
        <translation>Pour résumer</translation>
    </message>
    <message>
        <source>For telling speakers apart</source>
        <translation>Pour distinguer les intervenants</translation>
    </message>
    <message>
        <source>For reading scans and photos</source>
        <translation>Pour lire les scans et les photos</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Recommandé en {language}</translation>
    </message>
    <message>
        <source>Leave out for now</source>
        <translation>S’en passer pour l’instant</translation>
    </message>
    <message>
        <source>“Retry” adds it later</source>
        <translation>«&#xa0;Réessayer&#xa0;» l’ajoutera plus tard</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>Déjà installé</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>Le télécharger</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>Licence {licence}</translation>
    </message>
    <message>
        <source>This can be done without a download</source>
        <translation>C’est possible sans téléchargement</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>ModelRow</name>
    <message>
        <source>Install</source>
        <translation>Installer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installé</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Endommagé</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} sur le disque</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>{size} à télécharger</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>Licence {licence}</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>Recommandé en {language}</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>Réinstaller</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Its files are intact, and it passed its test.</source>
        <translation>Ses fichiers sont intacts, et il a réussi son test.</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>Vous pourrez le télécharger de nouveau.</translation>
    </message>
    <message>
        <source>Remove the model {name}?</source>
        <translation>Supprimer le modèle {name}&#xa0;?</translation>
    </message>
    <message>
        <source>To use it again, you will have to import it again.</source>
        <translation>Pour le réutiliser, vous devrez l’importer de nouveau.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Suppression…</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Quickest</source>
        <translation>Le plus rapide</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Most languages</source>
        <translation>Le plus de langues</translation>
    </message>
    <message>
        <source>Very accurate, but slow</source>
        <translation>Très précis, mais lent</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>Le plus précis</translation>
    </message>
    <message>
        <source>From English only</source>
        <translation>Depuis l’anglais seulement</translation>
    </message>
    <message>
        <source>{quality} ({name})</source>
        <translation>{quality} ({name})</translation>
    </message>
    <message>
        <source>Language for scans ({name})</source>
        <translation>Langue pour les scans ({name})</translation>
    </message>
    <message>
        <source>Model “{name}”</source>
        <translation>Modèle «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>The smallest, and it makes the most mistakes</source>
        <translation>Le plus petit, et celui qui fait le plus d’erreurs</translation>
    </message>
    <message>
        <source>Good for clear speech, and less so for noise</source>
        <translation>Bon pour une parole claire, moins avec du bruit</translation>
    </message>
    <message>
        <source>Accurate, and knows about 100 languages</source>
        <translation>Précis, et connaît une centaine de langues</translation>
    </message>
    <message>
        <source>Knows about 100 languages</source>
        <translation>Connaît une centaine de langues</translation>
    </message>
    <message>
        <source>Fast too, but only for 25 European languages</source>
        <translation>Rapide aussi, mais limité à 25 langues européennes</translation>
    </message>
    <message>
        <source>Translates between 100 languages</source>
        <translation>Traduit entre 100 langues</translation>
    </message>
    <message>
        <source>Translates English into German, French and Romanian</source>
        <translation>Traduit l’anglais en allemand, en français et en roumain</translation>
    </message>
    <message>
        <source>Writes a short summary of a long text</source>
        <translation>Rédige un court résumé d’un long texte</translation>
    </message>
    <message>
        <source>Tells who says what</source>
        <translation>Indique qui dit quoi</translation>
    </message>
    <message>
        <source>Script and orientation</source>
        <translation>Écriture et orientation</translation>
    </message>
    <message>
        <source>Serbian (Cyrillic)</source>
        <translation>Serbe (cyrillique)</translation>
    </message>
    <message>
        <source>Serbian (Latin)</source>
        <translation>Serbe (latin)</translation>
    </message>
    <message>
        <source>Speech model ({name})</source>
        <translation>Modèle de transcription ({name})</translation>
    </message>
    <message>
        <source>Translator ({name})</source>
        <translation>Traducteur ({name})</translation>
    </message>
    <message>
        <source>Summariser ({name})</source>
        <translation>Modèle de résumé ({name})</translation>
    </message>
    <message>
        <source>Speaker model ({name})</source>
        <translation>Modèle des intervenants ({name})</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Save for another computer…</source>
        <translation>Enregistrer pour un autre ordinateur…</translation>
    </message>
    <message>
        <source>Puts the installed models into one file, to import there</source>
        <translation>Réunit les modèles installés dans un seul fichier, à importer sur l’autre ordinateur</translation>
    </message>
    <message>
        <source>Models do Tolka&apos;s work. Each is downloaded when it is first needed.</source>
        <translation>Les modèles font le travail de Tolka. Chacun est téléchargé à sa première utilisation.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} sur le disque</translation>
    </message>
    <message>
        <source>Speech into text</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Intervenants</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Résumés</translation>
    </message>
    <message>
        <source>Languages of scans and photos</source>
        <translation>Langues des scans et des photos</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Endommagés</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>It is used whenever it is needed.</source>
        <translation>Il est utilisé chaque fois qu’il est nécessaire.</translation>
    </message>
    <message>
        <source>Choose “Use” beside it to work with it.</source>
        <translation>Pour vous en servir, choisissez «&#xa0;Utiliser&#xa0;» à côté de son nom.</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importation terminée.</translation>
    </message>
    <message>
        <source>Save the models for another computer</source>
        <translation>Enregistrer les modèles pour un autre ordinateur</translation>
    </message>
    <message>
        <source>Saving the models…</source>
        <translation>Enregistrement des modèles…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import” on this page.</source>
        <translation>Sur l’autre ordinateur, choisissez «&#xa0;Importer&#xa0;» sur cette page.</translation>
    </message>
    <message>
        <source>The models are saved in one file.</source>
        <translation>Les modèles sont enregistrés dans un seul fichier.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Voir dans le dossier</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name this session</source>
        <translation>Nommer cette session</translation>
    </message>
    <message>
        <source>Name of the session</source>
        <translation>Nom de la session</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>PDF with the same layout</source>
        <translation>PDF, même mise en page</translation>
    </message>
    <message>
        <source>Word file</source>
        <translation>Fichier Word</translation>
    </message>
    <message>
        <source>PDFs and scans</source>
        <translation>PDF et scans</translation>
    </message>
    <message>
        <source>The kind of file that their translation is saved as.</source>
        <translation>Le type de fichier dans lequel leur traduction est enregistrée.</translation>
    </message>
    <message>
        <source>Pictures in folders</source>
        <translation>Images des dossiers</translation>
    </message>
    <message>
        <source>Also read the text in a folder&apos;s scans and photos.</source>
        <translation>Lire aussi le texte des scans et des photos d’un dossier.</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>Les deux langues</translation>
    </message>
    <message>
        <source>Keep the original beside its translation.</source>
        <translation>Garder l’original à côté de sa traduction.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Also write a machine-made summary of each file.</source>
        <translation>Créer aussi un résumé automatique de chaque fichier.</translation>
    </message>
    <message>
        <source>Subtitled copy</source>
        <translation>Copie sous-titrée</translation>
    </message>
    <message>
        <source>Also copy each video, with a subtitle track for each language.</source>
        <translation>Copier aussi chaque vidéo, avec une piste de sous-titres par langue.</translation>
    </message>
    <message>
        <source>Straight into English</source>
        <translation>Directement en anglais</translation>
    </message>
    <message>
        <source>Write an English transcript, whatever language is spoken.</source>
        <translation>Transcrire en anglais, quelle que soit la langue parlée.</translation>
    </message>
    <message>
        <source>Words to expect</source>
        <translation>Mots attendus</translation>
    </message>
    <message>
        <source>Names and spellings in a recording.</source>
        <translation>Noms et orthographes à reconnaître dans un enregistrement.</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>Piste audio</translation>
    </message>
    <message>
        <source>For a video that has several.</source>
        <translation>Pour une vidéo qui en a plusieurs.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Encodage du texte</translation>
    </message>
    <message>
        <source>For text that comes out garbled.</source>
        <translation>Pour un texte dont les caractères s’affichent mal.</translation>
    </message>
    <message>
        <source>These apply to the files that you add or retry next.</source>
        <translation>Ces options valent pour les prochains fichiers ajoutés ou relancés.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Tolka captions</source>
        <translation>Sous-titres Tolka</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Sous-titres</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Original and translation</source>
        <translation>Original et traduction</translation>
    </message>
    <message>
        <source>Original only</source>
        <translation>Original seul</translation>
    </message>
    <message>
        <source>Translation only</source>
        <translation>Traduction seule</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Réduire le texte</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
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
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Page {number} sur {count}</translation>
    </message>
    <message>
        <source>This does not fit, so a note holds all of it. A shorter wording may fit.</source>
        <translation>Ce texte ne tient pas&#xa0;: il figure donc en entier dans une note. Une formulation plus courte tiendrait peut-être.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>Recognising the text</source>
        <translation>Reconnaissance du texte</translation>
    </message>
    <message>
        <source>Handwriting and blurred print cannot be read.</source>
        <translation>L’écriture manuscrite et les caractères flous ne peuvent pas être lus.</translation>
    </message>
    <message>
        <source>No text was found in the picture.</source>
        <translation>Aucun texte n’a été trouvé dans l’image.</translation>
    </message>
    <message>
        <source>Check the marked words against the picture</source>
        <translation>Comparez les mots signalés avec l’image</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>line {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>page {number}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>paragraphe {number}</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>diapositive {number}</translation>
    </message>
    <message>
        <source>body</source>
        <translation>corps du texte</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>signet</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>graphique</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>commentaire</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>commentaires</translation>
    </message>
    <message>
        <source>cross-reference</source>
        <translation>renvoi</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>diagramme</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>dessin</translation>
    </message>
    <message>
        <source>embedded object</source>
        <translation>objet incorporé</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>notes de fin</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>pied de page</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>notes de bas de page</translation>
    </message>
    <message>
        <source>form</source>
        <translation>formulaire</translation>
    </message>
    <message>
        <source>header</source>
        <translation>en-tête</translation>
    </message>
    <message>
        <source>header or footer</source>
        <translation>en-tête ou pied de page</translation>
    </message>
    <message>
        <source>input hint</source>
        <translation>message de saisie</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notes</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>image</translation>
    </message>
    <message>
        <source>picture description</source>
        <translation>description d’image</translation>
    </message>
    <message>
        <source>print header</source>
        <translation>en-tête d’impression</translation>
    </message>
    <message>
        <source>section name</source>
        <translation>nom de section</translation>
    </message>
    <message>
        <source>slide layout</source>
        <translation>disposition de diapositive</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>table des matières</translation>
    </message>
    <message>
        <source>title</source>
        <translation>titre</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Position in seconds</source>
        <translation>Position en secondes</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Text so far</source>
        <translation>Texte jusqu’ici</translation>
    </message>
    <message>
        <source>Heard so far in {name}</source>
        <translation>Entendu jusqu’ici dans {name}</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Getting ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Telling the speakers apart</source>
        <translation>Repérage des intervenants</translation>
    </message>
    <message>
        <source>Recognising the text</source>
        <translation>Reconnaissance du texte</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Waiting for another Tolka that is installing: {model}</source>
        <translation>En attente d’un autre Tolka qui installe&#xa0;: {model}</translation>
    </message>
    <message>
        <source>Downloading: {model}</source>
        <translation>Téléchargement&#xa0;: {model}</translation>
    </message>
    <message>
        <source>The server is busy, and has asked Tolka to wait</source>
        <translation>Le serveur est occupé et a demandé à Tolka de patienter</translation>
    </message>
    <message>
        <source>Preparing for this computer: {model}</source>
        <translation>Préparation pour cet ordinateur&#xa0;: {model}</translation>
    </message>
    <message>
        <source>Testing: {model}</source>
        <translation>Test&#xa0;: {model}</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>Rédaction du résumé</translation>
    </message>
    <message>
        <source>Copying the video with its subtitles</source>
        <translation>Copie de la vidéo avec ses sous-titres</translation>
    </message>
    <message>
        <source>Comparing the subtitles with the speech</source>
        <translation>Comparaison des sous-titres avec la parole</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} sur {total}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>about {s} s left</source>
        <translation>encore {s}&#xa0;s environ</translation>
    </message>
    <message>
        <source>about {h} h {m} min left</source>
        <translation>encore {h}&#xa0;h {m}&#xa0;min environ</translation>
    </message>
    <message>
        <source>about {m} min left</source>
        <translation>encore {m}&#xa0;min environ</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Cancel all</source>
        <translation>Tout annuler</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>Retirer les terminés</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>Terminés&#xa0;: {done} sur {total}</translation>
    </message>
    <message>
        <source>{count} partly done</source>
        <translation>Faits en partie&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>Échecs&#xa0;: {count}</translation>
    </message>
</context>
<context>
    <name>QueueRunner</name>
    <message>
        <source>Its glossary has been deleted, so it is done without one.</source>
        <translation>Son glossaire a été supprimé&#xa0;: le fichier est donc traité sans glossaire.</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Live session, {date}</source>
        <translation>Session en direct, {date}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Rien à réviser pour l’instant</translation>
    </message>
    <message>
        <source>When a file is done, open it here to listen, search and correct it.</source>
        <translation>Quand un fichier est terminé, ouvrez-le ici pour l’écouter, y faire des recherches et le corriger.</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Essayer un exemple</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Translation to show</source>
        <translation>Traduction à afficher</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Intervenants</translation>
    </message>
    <message>
        <source>The text of {name} is no longer stored.</source>
        <translation>Le texte de {name} n’est plus conservé.</translation>
    </message>
    <message>
        <source>To review it, choose “Start over” on the Files page.</source>
        <translation>Pour le réviser, choisissez «&#xa0;Recommencer&#xa0;» sur la page Fichiers.</translation>
    </message>
    <message>
        <source>{name} is no longer in {folder}.</source>
        <translation>{name} n’est plus dans {folder}.</translation>
    </message>
    <message>
        <source>Its text can still be corrected.</source>
        <translation>Vous pouvez toujours corriger son texte.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Enregistré sous {name}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Remplacer les fichiers</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>SavedSessions</name>
    <message>
        <source>Nothing has been saved yet</source>
        <translation>Rien n’a encore été enregistré</translation>
    </message>
    <message>
        <source>Delete this session…</source>
        <translation>Supprimer cette session…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>Transcription…</translation>
    </message>
    <message>
        <source>Damaged lines are left out: {count}.</source>
        <translation>Lignes endommagées et omises&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>What is left of them is in {path}.</source>
        <translation>Ce qu’il en reste se trouve dans {path}.</translation>
    </message>
    <message>
        <source>Translation into {language}…</source>
        <translation>Traduction en {language}…</translation>
    </message>
    <message>
        <source>Transcript with {language}…</source>
        <translation>Transcription et traduction en {language}…</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>Son (*.wav)</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Son…</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texte brut (*.txt)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Document Word (*.docx)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>Sous-titres SubRip (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>Sous-titres WebVTT (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>JSON avec minutage des mots (*.json)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportation terminée.</translation>
    </message>
    <message>
        <source>Delete the session “{name}”?</source>
        <translation>Supprimer la session «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its text, its corrections and any sound kept with it cannot be brought back.</source>
        <translation>Son texte, ses corrections et le son éventuellement conservé seront irrécupérables.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Other wordings</source>
        <translation>Autres formulations</translation>
    </message>
    <message>
        <source>Remember this sentence</source>
        <translation>Mémoriser cette phrase</translation>
    </message>
    <message>
        <source>There is no translation here to remember.</source>
        <translation>Il n’y a pas de traduction à mémoriser ici.</translation>
    </message>
    <message>
        <source>It is in the translation memory.</source>
        <translation>La phrase est dans la mémoire de traduction.</translation>
    </message>
</context>
<context>
    <name>SessionBar</name>
    <message>
        <source>Transcribe all again</source>
        <translation>Tout retranscrire</translation>
    </message>
    <message>
        <source>The sound of this session was in {path}, which has been moved or changed.</source>
        <translation>Le son de cette session se trouvait dans {path}, qui a été déplacé ou modifié.</translation>
    </message>
    <message>
        <source>The sound of this session was not kept, so it cannot be played.</source>
        <translation>Le son de cette session n’a pas été conservé&#xa0;: il est donc impossible de l’écouter.</translation>
    </message>
    <message>
        <source>Transcribed again with {model}.</source>
        <translation>Retranscrit avec {model}.</translation>
    </message>
    <message>
        <source>These are the live captions. A slower model can make fewer errors.</source>
        <translation>Ce sont les sous-titres en direct. Un modèle plus lent peut faire moins d’erreurs.</translation>
    </message>
    <message>
        <source>{model} (recommended)</source>
        <translation>{model} (recommandé)</translation>
    </message>
    <message>
        <source>Download: {size}</source>
        <translation>Téléchargement&#xa0;: {size}</translation>
    </message>
    <message>
        <source>Transcribe this session again?</source>
        <translation>Retranscrire cette session&#xa0;?</translation>
    </message>
    <message>
        <source>The new text starts without your corrections. The corrected text is kept: “Versions” in the Library brings it back.</source>
        <translation>Le nouveau texte n’aura pas vos corrections. Le texte corrigé est conservé&#xa0;: «&#xa0;Versions&#xa0;», dans la Bibliothèque, permet de le restaurer.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Retranscrire</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The earlier text is kept: “Versions” in the Library brings it back.</source>
        <translation>Le texte précédent est conservé&#xa0;: «&#xa0;Versions&#xa0;», dans la Bibliothèque, permet de le restaurer.</translation>
    </message>
    <message>
        <source>The live session has been transcribed again.</source>
        <translation>La session en direct a été retranscrite.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Glossaries</source>
        <translation>Glossaires</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>Mémoire de traduction</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Sous-titres</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Confidentialité</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>Précise</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>Modèle de transcription</translation>
    </message>
    <message>
        <source>Live captions model</source>
        <translation>Modèle des sous-titres en direct</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>Modèle de traduction</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Turns recordings into text. The Models page describes each one.</source>
        <translation>Transforme les enregistrements en texte. La page Modèles décrit chaque modèle.</translation>
    </message>
    <message>
        <source>Choose a quicker one if captions fall behind.</source>
        <translation>Choisissez-en un plus rapide si les sous-titres prennent du retard.</translation>
    </message>
    <message>
        <source>For files, typed text and live captions.</source>
        <translation>Pour les fichiers, le texte saisi et les sous-titres en direct.</translation>
    </message>
    <message>
        <source>“Fast” takes less time, and makes a few more mistakes.</source>
        <translation>«&#xa0;Rapide&#xa0;» prend moins de temps et fait un peu plus d’erreurs.</translation>
    </message>
    <message>
        <source>{model} (not downloaded)</source>
        <translation>{model} (non téléchargé)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Save results in</source>
        <translation>Enregistrer les résultats dans</translation>
    </message>
    <message>
        <source>Transcript formats</source>
        <translation>Formats de transcription</translation>
    </message>
    <message>
        <source>Documents keep their own format.</source>
        <translation>Les documents gardent leur format.</translation>
    </message>
    <message>
        <source>The folder of each original</source>
        <translation>Le dossier de chaque original</translation>
    </message>
    <message>
        <source>A transcript needs at least one format.</source>
        <translation>Il faut au moins un format de transcription.</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>Caractères par ligne</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>Lignes par sous-titre</translation>
    </message>
    <message>
        <source>Longest time on screen, in seconds</source>
        <translation>Durée maximale à l’écran, en secondes</translation>
    </message>
    <message>
        <source>Shortest time on screen, in seconds</source>
        <translation>Durée minimale à l’écran, en secondes</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>Selon la langue</translation>
    </message>
    <message>
        <source>Faster subtitles are marked in Review. “By language” means 20, but 9 in Chinese, 7 in Japanese and 12 in Korean.</source>
        <translation>Les sous-titres plus rapides sont signalés dans Révision. «&#xa0;Selon la langue&#xa0;» vaut 20, mais 9 en chinois, 7 en japonais et 12 en coréen.</translation>
    </message>
    <message>
        <source>Take the first guess</source>
        <translation>Garder la première hypothèse</translation>
    </message>
    <message>
        <source>Compare several guesses</source>
        <translation>Comparer plusieurs hypothèses</translation>
    </message>
    <message>
        <source>Avoid repeating words</source>
        <translation>Éviter de répéter des mots</translation>
    </message>
    <message>
        <source>How speech is worked out</source>
        <translation>Méthode de transcription</translation>
    </message>
    <message>
        <source>“Automatic” goes by “Quality”, and suits nearly every recording.</source>
        <translation>«&#xa0;Automatique&#xa0;» suit le réglage «&#xa0;Qualité&#xa0;» et convient à presque tous les enregistrements.</translation>
    </message>
    <message>
        <source>Do the work on</source>
        <translation>Faire les calculs avec</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>Cœurs de processeur à utiliser</translation>
    </message>
    <message>
        <source>Reading speed, in characters a second</source>
        <translation>Vitesse de lecture, en caractères par seconde</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>Travailler hors ligne</translation>
    </message>
    <message>
        <source>Tolka connects only to download models. This forbids even that.</source>
        <translation>Tolka ne se connecte que pour télécharger des modèles. Cette option interdit même cela.</translation>
    </message>
    <message>
        <source>Never connect</source>
        <translation>Ne jamais se connecter</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Carte graphique</translation>
    </message>
    <message>
        <source>NVIDIA graphics card, for translation</source>
        <translation>Carte graphique NVIDIA, pour la traduction</translation>
    </message>
    <message>
        <source>Takes effect when Tolka next starts.</source>
        <translation>Prend effet au prochain démarrage de Tolka.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The settings were saved by a newer version of Tolka.</source>
        <translation>Les paramètres ont été enregistrés par une version plus récente de Tolka.</translation>
    </message>
    <message>
        <source>The settings could not be read ({reason}).</source>
        <translation>Impossible de lire les paramètres ({reason}).</translation>
    </message>
    <message>
        <source>The settings have no version number.</source>
        <translation>Les paramètres n’ont pas de numéro de version.</translation>
    </message>
    <message>
        <source>The defaults are in use. The old file is kept as {path}.</source>
        <translation>Les valeurs par défaut sont utilisées. L’ancien fichier est conservé sous {path}.</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {reason}.</source>
        <translation>Impossible d’enregistrer les paramètres&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to {path}.</source>
        <translation>Vérifiez qu’il reste de la place sur le disque et que vous avez le droit d’écrire dans {path}.</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>To the playhead</source>
        <translation>À la tête de lecture</translation>
    </message>
    <message>
        <source>So that the current subtitle starts at the playhead</source>
        <translation>Pour que le sous-titre actuel commence à la tête de lecture</translation>
    </message>
    <message>
        <source>Below zero, they come earlier.</source>
        <translation>Une valeur négative les fait apparaître plus tôt.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Your words stay on this computer.</source>
        <translation>Vos mots restent sur cet ordinateur.</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>Tolka is already running but does not answer.</source>
        <translation>Tolka est déjà ouvert, mais ne répond pas.</translation>
    </message>
    <message>
        <source>Close it, or end its process, and start Tolka again.</source>
        <translation>Fermez-le ou arrêtez son processus, puis redémarrez Tolka.</translation>
    </message>
</context>
<context>
    <name>SpeakerMenu</name>
    <message>
        <source>Speakers</source>
        <translation>Intervenants</translation>
    </message>
    <message>
        <source>Give to {name}</source>
        <translation>Attribuer à {name}</translation>
    </message>
    <message>
        <source>Give to a new speaker…</source>
        <translation>Attribuer à un nouvel intervenant…</translation>
    </message>
    <message>
        <source>Give to nobody</source>
        <translation>N’attribuer à personne</translation>
    </message>
    <message>
        <source>Rename {name}…</source>
        <translation>Renommer {name}…</translation>
    </message>
    <message>
        <source>{name} into</source>
        <translation>{name} avec</translation>
    </message>
    <message>
        <source>Rename {name} in every line</source>
        <translation>Renommer {name} dans toutes les lignes</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Find speakers again</source>
        <translation>Repérer de nouveau les intervenants</translation>
    </message>
    <message>
        <source>Find speakers</source>
        <translation>Repérer les intervenants</translation>
    </message>
    <message>
        <source>Who says the selected lines?</source>
        <translation>Qui dit les lignes sélectionnées&#xa0;?</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Intervenant</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Loudness of the input</source>
        <translation>Volume de l’entrée</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>Écoute arrêtée</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Listening. Nobody is speaking</source>
        <translation>À l’écoute. Personne ne parle</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>À l’écoute</translation>
    </message>
    <message>
        <source>No sound. The input is muted, or nothing is playing</source>
        <translation>Aucun son. L’entrée est coupée, ou rien n’est en cours de lecture</translation>
    </message>
    <message>
        <source>{state}  ·  Captions are {seconds} s behind</source>
        <translation>{state}  ·  Les sous-titres ont {seconds}&#xa0;s de retard</translation>
    </message>
    <message>
        <source>The input has stopped delivering sound</source>
        <translation>L’entrée a cessé de transmettre du son</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Finishing the last words…</source>
        <translation>Traitement des derniers mots…</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>First point</source>
        <translation>Premier point</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Second point</translation>
    </message>
    <message>
        <source>is at</source>
        <translation>se trouve à</translation>
    </message>
    <message>
        <source>belongs at</source>
        <translation>doit être à</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>For each point, select a subtitle, click on the waveform where it should start, and choose “Take”. Or type the times.</source>
        <translation>Pour chaque point, sélectionnez un sous-titre, cliquez sur la forme d’onde là où il doit commencer, puis choisissez «&#xa0;Relever&#xa0;». Vous pouvez aussi saisir les temps.</translation>
    </message>
</context>
<context>
    <name>Suggesting</name>
    <message>
        <source>Other wordings</source>
        <translation>Autres formulations</translation>
    </message>
</context>
<context>
    <name>SuggestionDelegate</name>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Memory {percent}%</source>
        <translation>Mémoire {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Was: {words}.</source>
        <translation>Avant&#xa0;: {words}.</translation>
    </message>
    <message>
        <source>Now: {words}.</source>
        <translation>Maintenant&#xa0;: {words}.</translation>
    </message>
</context>
<context>
    <name>SuggestionPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Utiliser la suggestion</translation>
    </message>
    <message>
        <source>Close suggestions</source>
        <translation>Fermer les suggestions</translation>
    </message>
    <message>
        <source>Looking for other wordings…</source>
        <translation>Recherche d’autres formulations…</translation>
    </message>
    <message>
        <source>Similar in the translation memory</source>
        <translation>Phrases proches dans la mémoire de traduction</translation>
    </message>
    <message>
        <source>Click a wording, or begin the sentence another way.</source>
        <translation>Cliquez sur une formulation, ou commencez la phrase autrement.</translation>
    </message>
    <message>
        <source>The model has no other wording.</source>
        <translation>Le modèle n’a pas d’autre formulation.</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Something went wrong inside Tolka ({error}).</source>
        <translation>Une erreur interne s’est produite dans Tolka ({error}).</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, report it with the log from the Help menu.</source>
        <translation>Réessayez. Si le problème persiste, signalez-le en joignant le journal, accessible depuis le menu Aide.</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>Swap languages</source>
        <translation>Inverser les langues</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Détecter la langue</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traduire en</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Type or paste text, or paste a picture</source>
        <translation>Saisissez ou collez du texte, ou collez une image</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Characters: {count}</source>
        <translation>Caractères&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (détecté)</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>Traduction…</translation>
    </message>
    <message>
        <source>The translation model cannot translate the other way.</source>
        <translation>Le modèle de traduction ne peut pas traduire dans l’autre sens.</translation>
    </message>
    <message>
        <source>Waiting for the translation model</source>
        <translation>En attente du modèle de traduction</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>TimingDialog</name>
    <message>
        <source>All subtitles</source>
        <translation>Tous les sous-titres</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>TimingMenu</name>
    <message>
        <source>Timing</source>
        <translation>Calage</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Commencer ici</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Finir ici</translation>
    </message>
    <message>
        <source>Fit to the sound</source>
        <translation>Caler sur le son</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>Reculer d’une image</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>Avancer d’une image</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Décaler…</translation>
    </message>
    <message>
        <source>Stretch between two points…</source>
        <translation>Étirer entre deux points…</translation>
    </message>
    <message>
        <source>Convert the frame rate…</source>
        <translation>Convertir la fréquence d’images…</translation>
    </message>
    <message>
        <source>Give fast subtitles the free time</source>
        <translation>Allonger les sous-titres rapides sur le temps libre</translation>
    </message>
    <message>
        <source>Break the lines automatically</source>
        <translation>Couper les lignes automatiquement</translation>
    </message>
    <message>
        <source>No subtitle that is too fast has free time beside it.</source>
        <translation>Aucun sous-titre trop rapide n’a de temps libre avant ou après lui.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Stretch between two points</source>
        <translation>Étirer entre deux points</translation>
    </message>
    <message>
        <source>Convert the frame rate</source>
        <translation>Convertir la fréquence d’images</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Transcript</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>Sous-titres</translation>
    </message>
    <message>
        <source>Choose the video…</source>
        <translation>Choisir la vidéo…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>No video has this name</source>
        <translation>Aucune vidéo ne porte ce nom</translation>
    </message>
    <message>
        <source>{name} lacks your latest changes. Export it again.</source>
        <translation>{name} ne contient pas vos dernières modifications. Réexportez-le.</translation>
    </message>
    <message>
        <source>Choose the video</source>
        <translation>Choisir la vidéo</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>Forme d’onde</translation>
    </message>
</context>
<context>
    <name>WordDialog</name>
    <message>
        <source>Export to Word</source>
        <translation>Exporter vers Word</translation>
    </message>
    <message>
        <source>Prose by speaker</source>
        <translation>Texte par intervenant</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Taken from the file. Check it.</source>
        <translation>Tirée du fichier. Vérifiez-la.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>A table has a time every few lines.</source>
        <translation>Un tableau indique le temps à quelques lignes d’intervalle.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Check that its extension is right, or choose “Text encoding” under “More options”.</source>
        <translation>Vérifiez son extension, ou choisissez «&#xa0;Encodage du texte&#xa0;» dans «&#xa0;Plus d’options&#xa0;».</translation>
    </message>
    <message>
        <source>The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose “Text encoding” under “More options”.</source>
        <translation>Le texte n’est pas en UTF-8 et a été lu en {encoding}. Si des lettres s’affichent mal, choisissez «&#xa0;Encodage du texte&#xa0;» dans «&#xa0;Plus d’options&#xa0;».</translation>
    </message>
    <message>
        <source>Choose “Text encoding” under “More options”.</source>
        <translation>Choisissez «&#xa0;Encodage du texte&#xa0;» dans «&#xa0;Plus d’options&#xa0;».</translation>
    </message>
    <message>
        <source>Use “Replace existing files”, or choose another output folder.</source>
        <translation>Utilisez «&#xa0;Remplacer les fichiers&#xa0;», ou choisissez un autre dossier de destination.</translation>
    </message>
    <message>
        <source>Choose one with “Translate into”, or ask for “Summary”.</source>
        <translation>Choisissez-en une avec «&#xa0;Traduire en&#xa0;», ou demandez un «&#xa0;Résumé&#xa0;».</translation>
    </message>
    <message>
        <source>{name} has several audio tracks ({tracks}), and track {track} was transcribed. Choose another with “Audio track” under “More options”.</source>
        <translation>{name} a plusieurs pistes audio ({tracks}), et la piste {track} a été transcrite. Choisissez-en une autre avec «&#xa0;Piste audio&#xa0;» dans «&#xa0;Plus d’options&#xa0;».</translation>
    </message>
    <message>
        <source>The Models page shows the other models.</source>
        <translation>La page Modèles présente les autres modèles.</translation>
    </message>
    <message>
        <source>Choose a translation model in Settings.</source>
        <translation>Choisissez un modèle de traduction dans les Paramètres.</translation>
    </message>
    <message>
        <source>Check it on the Models page, and install it again if it is damaged.</source>
        <translation>Vérifiez-le sur la page Modèles, et réinstallez-le s’il est endommagé.</translation>
    </message>
    <message>
        <source>{remedy} If the language was misjudged, name it with “From”.</source>
        <translation>{remedy} Si la langue a été mal détectée, indiquez-la dans «&#xa0;Source&#xa0;».</translation>
    </message>
    <message>
        <source>This was done before with other options ({options}), and its text is used as it is. “Start over” on the Files page does it again.</source>
        <translation>Ce fichier a déjà été traité avec d’autres options ({options}), et son texte est repris tel quel. «&#xa0;Recommencer&#xa0;», sur la page Fichiers, refait le travail.</translation>
    </message>
    <message>
        <source>Or choose “Word file” under “More options”.</source>
        <translation>Ou choisissez «&#xa0;Fichier Word&#xa0;» dans «&#xa0;Plus d’options&#xa0;».</translation>
    </message>
    <message>
        <source>Switch on “Speakers”.</source>
        <translation>Activez «&#xa0;Intervenants&#xa0;».</translation>
    </message>
    <message>
        <source>Choose more formats in Settings.</source>
        <translation>Choisissez des formats supplémentaires dans les Paramètres.</translation>
    </message>
    <message>
        <source>Choose another with “Name”.</source>
        <translation>Choisissez-en un autre dans «&#xa0;Nom&#xa0;».</translation>
    </message>
    <message>
        <source>The Models page shows which are.</source>
        <translation>La page Modèles indique lesquels sont installés.</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>Supprimez-le d’abord, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and import it again.</source>
        <translation>Supprimez-le sur la page Modèles, puis réimportez-le.</translation>
    </message>
    <message>
        <source>Remove it on the Models page and install it again.</source>
        <translation>Supprimez-le sur la page Modèles, puis réinstallez-le.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Nombre libre</translation>
    </message>
    <message>
        <source>For more languages and better translations, install the translator “Most languages” on the Models page.</source>
        <translation>Pour plus de langues et de meilleures traductions, installez le traducteur «&#xa0;Le plus de langues&#xa0;» sur la page Modèles.</translation>
    </message>
    <message>
        <source>In Settings, switch off “Work offline” or choose an installed model. Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>Dans les Paramètres, désactivez «&#xa0;Travailler hors ligne&#xa0;» ou choisissez un modèle installé. Ou transférez le modèle depuis un autre ordinateur, avec «&#xa0;Importer&#xa0;» sur la page Modèles.</translation>
    </message>
    <message>
        <source>Choose the speech model “Most languages” in Settings, or a translation into English in place of “Straight into English”.</source>
        <translation>Choisissez le modèle de transcription «&#xa0;Le plus de langues&#xa0;» dans les Paramètres, ou une traduction en anglais à la place de «&#xa0;Directement en anglais&#xa0;».</translation>
    </message>
    <message>
        <source>In Settings, set “How speech is worked out” to “Automatic”, or choose the speech model “Most languages”.</source>
        <translation>Dans les Paramètres, réglez «&#xa0;Méthode de transcription&#xa0;» sur «&#xa0;Automatique&#xa0;», ou choisissez le modèle de transcription «&#xa0;Le plus de langues&#xa0;».</translation>
    </message>
    <message>
        <source>{known} For others, choose the speech model “Most languages” in Settings.</source>
        <translation>{known} Pour les autres, choisissez le modèle de transcription «&#xa0;Le plus de langues&#xa0;» dans les Paramètres.</translation>
    </message>
    <message>
        <source>Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>Ou transférez le modèle depuis un autre ordinateur, avec «&#xa0;Importer&#xa0;» sur la page Modèles.</translation>
    </message>
    <message>
        <source>This speech model has only one way of working out speech.</source>
        <translation>Ce modèle n’a qu’une seule méthode de transcription.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because {host} refused the download of the usual one.</source>
        <translation>Seul le traducteur depuis l’anglais est disponible, car {host} a refusé le téléchargement du traducteur habituel.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one is not installed and Tolka is offline.</source>
        <translation>Seul le traducteur depuis l’anglais est disponible, car le traducteur habituel n’est pas installé et Tolka est hors ligne.</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one could not be downloaded.</source>
        <translation>Seul le traducteur depuis l’anglais est disponible, car le traducteur habituel n’a pas pu être téléchargé.</translation>
    </message>
    <message>
        <source>Downloading the model {name} ({size}, {licence} licence).</source>
        <translation>Téléchargement du modèle {name} ({size}, licence {licence}).</translation>
    </message>
    <message>
        <source>Leave “Name” and “Based on” as they were.</source>
        <translation>Laissez «&#xa0;Nom&#xa0;» et «&#xa0;Basé sur&#xa0;» tels qu’ils étaient.</translation>
    </message>
    <message>
        <source>A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between them.</source>
        <translation>Un nom compte jusqu’à 64 lettres minuscules et chiffres, éventuellement séparés par des points, des traits d’union ou des _.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose the model that it was trained from.</source>
        <translation>Dans «&#xa0;Basé sur&#xa0;», choisissez le modèle à partir duquel il a été entraîné.</translation>
    </message>
    <message>
        <source>Under “Based on”, choose “Detect”.</source>
        <translation>Dans «&#xa0;Basé sur&#xa0;», choisissez «&#xa0;Détecter&#xa0;».</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model {name} on the Models page and install it again.</source>
        <translation>Mettez Tolka à jour, ou supprimez le modèle {name} sur la page Modèles, puis réinstallez-le.</translation>
    </message>
    <message>
        <source>Copy it again, or make a new one with “Save for another computer”.</source>
        <translation>Copiez-le de nouveau, ou créez-en un autre avec «&#xa0;Enregistrer pour un autre ordinateur&#xa0;».</translation>
    </message>
    <message>
        <source>Install the model {name} on the Models page.</source>
        <translation>Installez le modèle {name} sur la page Modèles.</translation>
    </message>
    <message>
        <source>A model could not be downloaded. Try again, or bring it over from another computer, with “Import” on the Models page.</source>
        <translation>Un modèle n’a pas pu être téléchargé. Réessayez, ou transférez-le depuis un autre ordinateur, avec «&#xa0;Importer&#xa0;» sur la page Modèles.</translation>
    </message>
    <message>
        <source>Only the translator from English is available.</source>
        <translation>Seul le traducteur depuis l’anglais est disponible.</translation>
    </message>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>%n intervenant</numerusform>
            <numerusform>%n intervenants</numerusform>
        </translation>
    </message>
    <message>
        <source>You have checked this translation</source>
        <translation>Vous avez vérifié cette traduction</translation>
    </message>
    <message>
        <source>From the translation memory</source>
        <translation>Provient de la mémoire de traduction</translation>
    </message>
    <message>
        <source>Partly from the translation memory</source>
        <translation>Provient en partie de la mémoire de traduction</translation>
    </message>
    <message>
        <source>Speech that could not be made out</source>
        <translation>Paroles non reconnues</translation>
    </message>
    <message>
        <source>Seems to be spoken in another language</source>
        <translation>Semble dit dans une autre langue</translation>
    </message>
    <message>
        <source>Hard to hear</source>
        <translation>Difficile à entendre</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>Se répète</translation>
    </message>
    <message>
        <source>The numbers differ</source>
        <translation>Les nombres diffèrent</translation>
    </message>
    <message>
        <source>May lack a part, or is much too long</source>
        <translation>Peut-être incomplet, ou beaucoup trop long</translation>
    </message>
    <message>
        <source>Still in the original language</source>
        <translation>Encore dans la langue d’origine</translation>
    </message>
    <message>
        <source>Seems to be in another language</source>
        <translation>Semble être dans une autre langue</translation>
    </message>
    <message>
        <source>The original has changed since it was translated</source>
        <translation>L’original a changé depuis sa traduction</translation>
    </message>
    <message>
        <source>Put together from parts</source>
        <translation>Assemblé à partir de fragments</translation>
    </message>
    <message>
        <source>The model cannot read or write one of its words</source>
        <translation>Le modèle ne sait pas lire ou écrire l’un des mots</translation>
    </message>
    <message>
        <source>The glossary&apos;s wording may be missing</source>
        <translation>La formulation du glossaire manque peut-être</translation>
    </message>
    <message>
        <source>Taken from a similar sentence: check the differences</source>
        <translation>Repris d’une phrase proche&#xa0;: vérifiez les différences</translation>
    </message>
    <message>
        <source>A number may have been misread</source>
        <translation>Un nombre a peut-être été mal lu</translation>
    </message>
    <message>
        <source>A word may have been misread</source>
        <translation>Un mot a peut-être été mal lu</translation>
    </message>
    <message>
        <source>Does not fit on the page</source>
        <translation>Ne tient pas sur la page</translation>
    </message>
    <message>
        <source>No font has some of its letters</source>
        <translation>Certaines lettres ne figurent dans aucune police</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>Trop rapide pour être lu</translation>
    </message>
    <message>
        <source>On screen too briefly</source>
        <translation>Affiché trop brièvement</translation>
    </message>
    <message>
        <source>On screen too long</source>
        <translation>Affiché trop longtemps</translation>
    </message>
    <message>
        <source>A line is too wide</source>
        <translation>Une ligne est trop large</translation>
    </message>
    <message>
        <source>Too many lines</source>
        <translation>Trop de lignes</translation>
    </message>
    <message>
        <source>Overlaps its neighbour</source>
        <translation>Chevauche son voisin</translation>
    </message>
</context>
<context>
    <name>_PagePicture</name>
    <message>
        <source>The page</source>
        <translation>La page</translation>
    </message>
    <message>
        <source>Click for the whole page, and again for the paragraph</source>
        <translation>Cliquez pour voir la page entière, et de nouveau pour le paragraphe</translation>
    </message>
</context>
<context>
    <name>_RowPainter</name>
    <message>
        <source>And {count} more.</source>
        <translation>Et {count} de plus.</translation>
    </message>
    <message>
        <source>Translation: {languages}</source>
        <translation>Traduction&#xa0;: {languages}</translation>
    </message>
</context>
</TS>
