<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-tide">
    <comment>Tide code</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tidepool"/>
    <glob pattern="*.tide"/>
  </mime-type>
  <mime-type type="text/x-tide-prefab">
    <comment>Tide scene</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tidepool"/>
    <glob pattern="*.tprefab"/>
  </mime-type>
  <mime-type type="application/x-tidepool-recording">
    <comment>Tidepool recording</comment>
    <icon name="tidepool"/>
    <glob pattern="*.tiderec"/>
    <magic>
      <match type="string" offset="0" value="\x89TIDEREC"/>
    </magic>
  </mime-type>
</mime-info>
