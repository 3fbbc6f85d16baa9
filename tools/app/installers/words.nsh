; The installer's own sentences. NSIS has the rest, which address the player formally.
; Windows' language picks one of these, or else the first.

!macro Words LANGUAGE WELCOME PLAY REMOVES IS_OPEN UNCHANGED TOO_OLD
  !insertmacro MUI_LANGUAGE ${LANGUAGE}
  LangString Welcome ${LANG_${LANGUAGE}} "${WELCOME}"
  LangString Play ${LANG_${LANGUAGE}} "${PLAY}"
  LangString Removes ${LANG_${LANGUAGE}} "${REMOVES}"
  LangString IsOpen ${LANG_${LANGUAGE}} "${IS_OPEN}"
  LangString Unchanged ${LANG_${LANGUAGE}} "${UNCHANGED}"
  LangString TooOld ${LANG_${LANGUAGE}} "${TOO_OLD}"
!macroend

!insertmacro Words English \
  "This installs ${NAME} ${VERSION} for you alone, and adds it to the Start menu. It needs no \
    administrator.$\n$\nAny matches and settings that you have are kept." \
  "Play now" \
  "This removes ${NAME}. Your matches and settings are kept, in ${SAVES}." \
  "${NAME} is open. Close it, then choose Retry." \
  "${NAME} is open, so nothing was changed." \
  "${NAME} needs 64-bit Windows 10 or newer."

!insertmacro Words Danish \
  "${NAME} ${VERSION} installeres kun til dig og føjes til menuen Start. Det kræver ingen \
    administrator.$\n$\nDine gemte spil og indstillinger bevares." \
  "Spil nu" \
  "${NAME} fjernes. Dine gemte spil og indstillinger bevares i ${SAVES}." \
  "${NAME} er åbent. Luk det, og prøv igen." \
  "${NAME} er åbent, så intet blev ændret." \
  "${NAME} kræver 64-bit Windows 10 eller nyere."

!insertmacro Words French \
  "${NAME} ${VERSION} va être installé pour votre seul compte et ajouté au menu Démarrer. Aucun \
    droit d’administrateur n’est nécessaire.$\n$\nVos parties et vos réglages sont conservés." \
  "Jouer maintenant" \
  "${NAME} va être supprimé. Vos parties et vos réglages sont conservés dans ${SAVES}." \
  "${NAME} est ouvert. Fermez-le, puis réessayez." \
  "${NAME} est ouvert, rien n’a donc été modifié." \
  "${NAME} nécessite Windows 10 ou plus récent, en 64 bits."

!insertmacro Words German \
  "${NAME} ${VERSION} wird nur für Sie installiert und ins Startmenü eingetragen. Dafür sind keine \
    Administratorrechte nötig.$\n$\nIhre Partien und Einstellungen bleiben erhalten." \
  "Jetzt spielen" \
  "${NAME} wird entfernt. Ihre Partien und Einstellungen bleiben in ${SAVES} erhalten." \
  "${NAME} ist geöffnet. Schließen Sie es und versuchen Sie es erneut." \
  "${NAME} ist geöffnet, daher wurde nichts geändert." \
  "${NAME} braucht Windows 10 oder neuer mit 64 Bit."

!insertmacro Words Spanish \
  "Se instalará ${NAME} ${VERSION} solo para usted y se añadirá al menú Inicio. No hace falta ser \
    administrador.$\n$\nSus partidas y sus ajustes se conservan." \
  "Jugar ahora" \
  "Se quitará ${NAME}. Sus partidas y sus ajustes se conservan en ${SAVES}." \
  "${NAME} está abierto. Ciérrelo y vuelva a intentarlo." \
  "${NAME} está abierto, así que no se ha cambiado nada." \
  "${NAME} necesita Windows 10 o posterior, de 64 bits."
