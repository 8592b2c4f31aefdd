<?xml version="1.0" encoding="UTF-8"?>
<!-- PGN and SGF are already in shared-mime-info. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kifolio-library">
    <comment>Kifolio library</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="kifolio"/>
    <glob pattern="*.kifolio"/>
  </mime-type>
  <mime-type type="application/x-kxgf">
    <comment>Kifolio Go games</comment>
    <icon name="kifolio"/>
    <magic><match type="string" offset="0" value="\x89KXGF\r\n\x1a"/></magic>
    <glob pattern="*.kxgf"/>
  </mime-type>
  <mime-type type="application/x-chess-epd">
    <comment>Chess positions</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.epd"/>
  </mime-type>
  <mime-type type="application/x-draughts-pdn">
    <comment>Draughts games</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pdn"/>
  </mime-type>
  <mime-type type="application/x-go-server-record">
    <comment>Go server's game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.gib"/>
    <glob pattern="*.ngf"/>
    <glob pattern="*.ugf"/>
    <glob pattern="*.ugi"/>
  </mime-type>
</mime-info>
