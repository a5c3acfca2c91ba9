; Offers Pinyon under "Open with". electron-builder's fileAssociations would make it the default instead.

!define PINYON_CLASS "Software\Classes\Pinyon.Picture"
!define PINYON_FOLDER_VERB "Software\Classes\Directory\shell\Pinyon"
!define PINYON_COMMAND '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'

!macro offerFor ENDING
  WriteRegStr SHCTX "Software\Classes\.${ENDING}\OpenWithProgids" "Pinyon.Picture" ""
!macroend

!macro withdrawFor ENDING
  DeleteRegValue SHCTX "Software\Classes\.${ENDING}\OpenWithProgids" "Pinyon.Picture"
!macroend

!macro eachPictureEnding ACTION
  !insertmacro ${ACTION} png
  !insertmacro ${ACTION} jpg
  !insertmacro ${ACTION} jpeg
  !insertmacro ${ACTION} gif
  !insertmacro ${ACTION} webp
  !insertmacro ${ACTION} avif
  !insertmacro ${ACTION} heic
  !insertmacro ${ACTION} heif
  !insertmacro ${ACTION} bmp
  !insertmacro ${ACTION} tif
  !insertmacro ${ACTION} tiff
  !insertmacro ${ACTION} svg
!macroend

!macro customInstall
  WriteRegStr SHCTX "${PINYON_CLASS}\shell\open\command" "" '${PINYON_COMMAND}'
  !insertmacro eachPictureEnding offerFor
  WriteRegStr SHCTX "${PINYON_FOLDER_VERB}" "" "Pinyon"
  WriteRegStr SHCTX "${PINYON_FOLDER_VERB}" "Icon" "$INSTDIR\${APP_EXECUTABLE_FILENAME}"
  WriteRegStr SHCTX "${PINYON_FOLDER_VERB}\command" "" '${PINYON_COMMAND}'
!macroend

!macro customUnInstall
  !insertmacro eachPictureEnding withdrawFor
  DeleteRegKey SHCTX "${PINYON_CLASS}"
  DeleteRegKey SHCTX "${PINYON_FOLDER_VERB}"
!macroend
