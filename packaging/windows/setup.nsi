; The Windows installer. It is given VERSION, ICONS, OUT, the FOLDER to install and a LIST of what is in it.
; It deletes only what such a list names, never a whole folder, so a player's files are safe wherever they lie.

Unicode true
; Debian's NSIS can make a 64-bit installer, which is all that a 64-bit Wine runs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off ; or a silent installation would leave out what it cannot write, and report success

!include LogicLib.nsh
!include MUI2.nsh
!include TextFunc.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "Pine Desktop"
!define AUTHORS "The Pine Desktop authors"
!define PROGRAM "${NAME}.exe"
!define UNINSTALLER "Uninstall ${NAME}.exe"
!define INSTALLED "pine-desktop-files.txt"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PineDesktop"
!define CLASSES "Software\Classes"

; Exit statuses. NSIS gives 2 for any other failure.
!define WINDOWS_UNSUITABLE 3
!define APP_IS_OPEN 4

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "${AUTHORS}"
VIAddVersionKey LegalCopyright "Copyright ${AUTHORS}. MIT licence."

!define MUI_ICON "${ICONS}\pine-desktop.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\banner.bmp"
!define MUI_DIRECTORYPAGE_TEXT_TOP "${NAME} will be installed for you alone, in the folder below. \
  Your campaigns, backups and settings stay as they are."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your campaigns, backups and settings are kept."
!define MUI_FINISHPAGE_TITLE "${NAME} is ready"
!define MUI_FINISHPAGE_TEXT "Find it in the Start menu, or double-click any campaign."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing.
!macro WaitUntilClosed path
  ${DoWhile} ${FileExists} "${path}"
    ClearErrors
    FileOpen $0 "${path}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "${NAME} is open. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${APP_IS_OPEN}
      Abort "${NAME} is open, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveInstalledFiles folder
  ${If} ${FileExists} "${folder}\${INSTALLED}"
    !insertmacro WaitUntilClosed "${folder}\${PROGRAM}"
    !insertmacro WaitUntilClosed "${folder}\pine-desktop.exe"
    FileOpen $0 "${folder}\${INSTALLED}" r
    ${Do}
      FileRead $0 $1
      ${TrimNewLines} $1 $1
      ${If} $1 == ""
        ${Break}
      ${EndIf}
      Delete "${folder}\$1"
      RMDir "${folder}\$1" ; only if empty
    ${Loop}
    FileClose $0
    Delete "${folder}\${INSTALLED}"
    Delete "${folder}\${UNINSTALLER}"
    RMDir "${folder}"
  ${EndIf}
!macroend

!macro Associate suffix class description
  WriteRegStr HKCU "${CLASSES}\${suffix}" "" "${class}"
  WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
  WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
!macroend

!macro Dissociate suffix class
  DeleteRegKey HKCU "${CLASSES}\${class}"
  ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
  ${If} $0 == "${class}"
    DeleteRegKey HKCU "${CLASSES}\${suffix}"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIf} ${IsNativeIA32}
    MessageBox MB_ICONSTOP "${NAME} needs 64-bit Windows 10 or newer." /SD IDOK
    SetErrorLevel ${WINDOWS_UNSUITABLE}
    Abort
  ${EndIf}
FunctionEnd

Section
  ReadRegStr $R0 HKCU "${ENTRY}" InstallLocation
  ${If} $R0 != ""
    !insertmacro RemoveInstalledFiles $R0
  ${EndIf}
  !insertmacro RemoveInstalledFiles $INSTDIR

  SetOutPath $INSTDIR
  ; The list goes first, so that even an interrupted installation can be cleared away.
  File "/oname=${INSTALLED}" "${LIST}"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${PROGRAM}"

  !insertmacro Associate .pinecampaign PineDesktop.Campaign "Pine campaign"
  !insertmacro Associate .pinegame PineDesktop.Game "Pine game"
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  SetOutPath $TEMP ; a folder cannot be removed while it is the current one
  !insertmacro RemoveInstalledFiles $INSTDIR
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro Dissociate .pinecampaign PineDesktop.Campaign
  !insertmacro Dissociate .pinegame PineDesktop.Game
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
