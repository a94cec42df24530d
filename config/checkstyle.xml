<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These rules are about meaning and size. -->
<module name="Checker">
  <module name="FileLength"><property name="max" value="500"/></module>
  <module name="LineLength"><property name="max" value="120"/></module>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="MissingJavadoc.*"/>
    <property name="files" value="[\\/](src[\\/]test|internal|cli|bench)[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="TypeName"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="OneTopLevelClass"/>
    <module name="RedundantModifier"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="RegexpSinglelineJava">
      <property name="format" value="SPECIES_(\d+|MAX)|VectorSpecies\.of\("/>
      <property name="message" value="Use SPECIES_PREFERRED: a second width spoils other kernels."/>
    </module>
    <module name="MethodLength"><property name="max" value="60"/></module>
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocMethod"/>
  </module>
</module>
