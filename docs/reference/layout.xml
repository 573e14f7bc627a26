<doxygenlayout version="1.0">
  <!-- Unlike Doxygen's own layout, this one starts each page with its whole description. -->
  <class>
    <includes visible="yes"/>
    <inheritancegraph visible="yes"/>
    <detaileddescription title="Description"/>
    <memberdecl>
      <nestedclasses title="Classes"/>
      <publictypes title="Types"/>
      <publicmethods title="Functions"/>
      <publicstaticmethods title="Static functions"/>
      <publicattributes title="Data"/>
      <publicstaticattributes title="Constants"/>
      <friends title="Friends"/>
    </memberdecl>
    <memberdef>
      <typedefs title="Types: details"/>
      <enums title="Enumerations: details"/>
      <constructors title="Constructors: details"/>
      <functions title="Functions: details"/>
      <variables title="Data and constants: details"/>
      <related title="Friends: details"/>
    </memberdef>
  </class>
  <group>
    <detaileddescription title="Description"/>
    <memberdecl>
      <nestedgroups title="Parts"/>
      <classes title="Classes"/>
      <defines title="Macros"/>
      <typedefs title="Types"/>
      <enums title="Enumerations"/>
      <functions title="Functions"/>
      <variables title="Constants"/>
    </memberdecl>
    <memberdef>
      <defines title="Macros: details"/>
      <typedefs title="Types: details"/>
      <enums title="Enumerations: details"/>
      <functions title="Functions: details"/>
      <variables title="Constants: details"/>
    </memberdef>
  </group>
</doxygenlayout>
