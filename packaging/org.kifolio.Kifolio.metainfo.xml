<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kifolio.Kifolio</id>
  <name>Kifolio</name>
  <summary>Study collections of chess, Go and other board games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Kifolio opens files of millions of games and finds them by player, position or pattern. It reads PGN and SGF as
      people really have them, and keeps every word of them.
    </p>
    <ul>
      <li>Annotate games, analyse them with engines, and print handouts</li>
      <li>Build opening books and repertoires, and drill them</li>
      <li>Solve problems and study joseki</li>
      <li>Play chess variants, Xiangqi, Shogi and its large forms, draughts and more</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.kifolio.Kifolio.desktop</launchable>
  <provides>
    <binary>kifolio</binary>
    <binary>kifolio-cli</binary>
    <binary>kifolio-engine</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
    <mediatype>application/x-go-sgf</mediatype>
    <mediatype>application/x-kifolio-library</mediatype>
    <mediatype>application/x-kxgf</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
