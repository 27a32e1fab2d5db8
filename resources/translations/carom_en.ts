<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>server sees %Ln box(es)</source>
        <translation>
            <numerusform>server sees %Ln box</numerusform>
            <numerusform>server sees %Ln boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>safe for %n frame(s)</source>
        <translation>
            <numerusform>safe for %n frame</numerusform>
            <numerusform>safe for %n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 selected in view: server sees %Ln box(es)</source>
        <translation>
            <numerusform>%L1 selected in view: server sees %Ln box</numerusform>
            <numerusform>%L1 selected in view: server sees %Ln boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A merge left %Ln conflict(s). Choose ours or theirs under Problems, and then the map can be exported.</source>
        <translation>
            <numerusform>A merge left %Ln conflict. Choose ours or theirs under Problems, and then the map can be exported.</numerusform>
            <numerusform>A merge left %Ln conflicts. Choose ours or theirs under Problems, and then the map can be exported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::MapExporter</name>
    <message numerus="yes">
        <source>The map still has %Ln merge conflict(s). Choose ours or theirs under Problems, and then export it.</source>
        <translation>
            <numerusform>The map still has %Ln merge conflict. Choose ours or theirs under Problems, and then export it.</numerusform>
            <numerusform>The map still has %Ln merge conflicts. Choose ours or theirs under Problems, and then export it.</numerusform>
        </translation>
    </message>
</context>
</TS>
