; The installer follows the system's language. The first is for systems in any other.

!insertmacro MUI_LANGUAGE English
LangString Removal ${LANG_ENGLISH} "Tolka will be removed. Your files, models and settings stay."
LangString CloseTolka ${LANG_ENGLISH} "Close Tolka, then retry."
LangString IsRunning ${LANG_ENGLISH} "Tolka is running."
LangString AddToPath ${LANG_ENGLISH} "Add the app command to PATH"
LangString PathTooLong ${LANG_ENGLISH} "Your PATH is too long to edit here. Add $INSTDIR to it in Settings."

!insertmacro MUI_LANGUAGE Arabic
LangString Removal ${LANG_ARABIC} "ستتم إزالة Tolka. ستبقى ملفاتك ونماذجك وإعداداتك."
LangString CloseTolka ${LANG_ARABIC} "أغلق Tolka ثم أعد المحاولة."
LangString IsRunning ${LANG_ARABIC} "Tolka قيد التشغيل."
LangString AddToPath ${LANG_ARABIC} "إضافة الأمر app إلى PATH"
LangString PathTooLong ${LANG_ARABIC} "المتغير PATH أطول من أن يُعدَّل هنا. أضف إليه $INSTDIR من الإعدادات."

!insertmacro MUI_LANGUAGE French
LangString Removal ${LANG_FRENCH} "Tolka va être supprimé. Vos fichiers, modèles et réglages sont conservés."
LangString CloseTolka ${LANG_FRENCH} "Fermez Tolka, puis réessayez."
LangString IsRunning ${LANG_FRENCH} "Tolka est en cours d’exécution."
LangString AddToPath ${LANG_FRENCH} "Ajouter la commande app au PATH"
LangString PathTooLong ${LANG_FRENCH} "Votre PATH est trop long pour être modifié ici. Ajoutez-y $INSTDIR dans les Paramètres."

!insertmacro MUI_LANGUAGE German
LangString Removal ${LANG_GERMAN} "Tolka wird entfernt. Ihre Dateien, Modelle und Einstellungen bleiben erhalten."
LangString CloseTolka ${LANG_GERMAN} "Schließen Sie Tolka und versuchen Sie es erneut."
LangString IsRunning ${LANG_GERMAN} "Tolka läuft noch."
LangString AddToPath ${LANG_GERMAN} "Den Befehl app zu PATH hinzufügen"
LangString PathTooLong ${LANG_GERMAN} "Ihr PATH ist zu lang, um ihn hier zu ändern. Fügen Sie $INSTDIR in den Einstellungen hinzu."

!insertmacro MUI_LANGUAGE Japanese
LangString Removal ${LANG_JAPANESE} "Tolka を削除します。ファイル、モデル、設定は残ります。"
LangString CloseTolka ${LANG_JAPANESE} "Tolka を閉じてから再試行してください。"
LangString IsRunning ${LANG_JAPANESE} "Tolka は実行中です。"
LangString AddToPath ${LANG_JAPANESE} "app コマンドを PATH に追加"
LangString PathTooLong ${LANG_JAPANESE} "PATH が長すぎるため、ここでは編集できません。設定で $INSTDIR を追加してください。"

!insertmacro MUI_LANGUAGE PortugueseBR
LangString Removal ${LANG_PORTUGUESEBR} "O Tolka será removido. Seus arquivos, modelos e configurações serão mantidos."
LangString CloseTolka ${LANG_PORTUGUESEBR} "Feche o Tolka e tente novamente."
LangString IsRunning ${LANG_PORTUGUESEBR} "O Tolka está em execução."
LangString AddToPath ${LANG_PORTUGUESEBR} "Adicionar o comando app ao PATH"
LangString PathTooLong ${LANG_PORTUGUESEBR} "Seu PATH é longo demais para ser editado aqui. Adicione $INSTDIR a ele nas Configurações."

!insertmacro MUI_LANGUAGE Russian
LangString Removal ${LANG_RUSSIAN} "Tolka будет удалена. Ваши файлы, модели и настройки сохранятся."
LangString CloseTolka ${LANG_RUSSIAN} "Закройте Tolka и повторите попытку."
LangString IsRunning ${LANG_RUSSIAN} "Tolka запущена."
LangString AddToPath ${LANG_RUSSIAN} "Добавить команду app в PATH"
LangString PathTooLong ${LANG_RUSSIAN} "Переменная PATH слишком длинная, чтобы изменить её здесь. Добавьте в неё $INSTDIR в Параметрах."

!insertmacro MUI_LANGUAGE SimpChinese
LangString Removal ${LANG_SIMPCHINESE} "将移除 Tolka。您的文件、模型和设置会保留。"
LangString CloseTolka ${LANG_SIMPCHINESE} "请关闭 Tolka，然后重试。"
LangString IsRunning ${LANG_SIMPCHINESE} "Tolka 正在运行。"
LangString AddToPath ${LANG_SIMPCHINESE} "将 app 命令添加到 PATH"
LangString PathTooLong ${LANG_SIMPCHINESE} "PATH 过长，无法在此修改。请在“设置”中添加 $INSTDIR 。"

!insertmacro MUI_LANGUAGE Spanish
LangString Removal ${LANG_SPANISH} "Se quitará Tolka. Tus archivos, modelos y ajustes se conservan."
LangString CloseTolka ${LANG_SPANISH} "Cierra Tolka y vuelve a intentarlo."
LangString IsRunning ${LANG_SPANISH} "Tolka se está ejecutando."
LangString AddToPath ${LANG_SPANISH} "Añadir el comando app al PATH"
LangString PathTooLong ${LANG_SPANISH} "Tu PATH es demasiado largo para editarlo aquí. Añádele $INSTDIR en Configuración."
