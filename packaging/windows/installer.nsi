; Tolka's installer, for one user and without administrator rights. shipping/windows.py defines
; BUNDLE, ICON, OUTPUT, PUBLISHER, SUFFIXES and VERSION.
; Unattended: setup.exe /S [/PATH] [/D=FOLDER]

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
Name "Tolka"
OutFile "${OUTPUT}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tolka"
!define APPLICATION_KEY "Software\Classes\Applications\Tolka.exe"
!define FILE_TYPE "Tolka.File"
!define OPEN_COMMAND '"$INSTDIR\Tolka.exe" "%1"'

InstallDir "$LOCALAPPDATA\Programs\Tolka"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\Tolka.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removal)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include /CHARSET=UTF8 "languages.nsh"

; A running program cannot be opened for writing, and would be left half replaced.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "$(CloseTolka)" /SD IDCANCEL IDRETRY`
      Abort "$(IsRunning)"
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "Tolka.exe"
  !insertmacro WaitUntilClosed "app.exe"
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\Tolka.exe"
  Delete "$INSTDIR\app.exe"
  Delete "$INSTDIR\NOTICES.txt"
!macroend

; "Open with" only: each type's default program stays as it is.
!macro Offer SUFFIX
  WriteRegStr HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "${FILE_TYPE}" ""
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" "${SUFFIX}" ""
!macroend

!macro Withdraw SUFFIX
  DeleteRegValue HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "${FILE_TYPE}"
!macroend

!macro ForEachSuffix ACTION
  !include "${SUFFIXES}"
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; the associations changed
!macroend

; NSIS's strings are short, and it reads a longer PATH as empty. Writing that back would erase
; the user's PATH, so this measures it first. $0 is the PATH, and $1 is 1 if it may be edited.
!macro ReadPath
  StrCpy $2 0
  System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", \
    i 0x1000FFFF, p 0, p 0, *i 0 r2) i .r3'
  StrLen $0 ";$INSTDIR;;"
  IntOp $2 $2 / 2
  IntOp $2 $2 + $0
  ReadRegStr $0 HKCU "Environment" "Path"
  StrCpy $1 0
  ${If} $3 = 2 ; there is none
    StrCpy $1 1
  ${ElseIf} $3 = 0
  ${AndIf} $2 < ${NSIS_MAX_STRLEN}
    StrCpy $1 1
  ${EndIf}
!macroend

!macro WritePath VALUE
  WriteRegExpandStr HKCU "Environment" "Path" "${VALUE}"
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Section "Tolka"
  SectionIn RO
  !insertmacro RemoveProgram ; an older release's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tolka.lnk" "$INSTDIR\Tolka.exe"

  WriteRegStr HKCU "${APPLICATION_KEY}" "FriendlyAppName" "Tolka"
  WriteRegStr HKCU "${APPLICATION_KEY}\shell\open\command" "" '${OPEN_COMMAND}'
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '${OPEN_COMMAND}'
  !insertmacro ForEachSuffix Offer

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Tolka"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\Tolka.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section /o "$(AddToPath)" PathSection
  !insertmacro ReadPath
  ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $2
  ${If} $1 = 0
    MessageBox MB_OK "$(PathTooLong)" /SD IDOK
  ${ElseIf} $0 == ""
    !insertmacro WritePath "$INSTDIR"
  ${ElseIf} $2 == ";$0;"
    !insertmacro WritePath "$0;$INSTDIR"
  ${EndIf}
SectionEnd

Function .onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/PATH" $1
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${PathSection}
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tolka.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  DeleteRegKey HKCU "${APPLICATION_KEY}"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  !insertmacro ForEachSuffix Withdraw

  !insertmacro ReadPath
  ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $2
  ${If} $1 = 1
  ${AndIf} $2 != ";$0;"
    StrCpy $2 $2 -1 1
    !insertmacro WritePath "$2"
  ${EndIf}
SectionEnd
