<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.carom</groupId>
    <artifactId>carom</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>carom-dist</artifactId>
  <description>The archive of the carom command, and the checks that try Carom as its users get it.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- It would warn that the folder of main classes is missing. -->
    <maven.compiler.useIncrementalCompilation>false</maven.compiler.useIncrementalCompilation>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.carom</groupId>
      <artifactId>carom-cli</artifactId>
    </dependency>
    <!-- What Processing's editor turns a sketch into Java with. -->
    <dependency>
      <groupId>org.processing</groupId>
      <artifactId>preprocessor</artifactId>
      <version>4.5.7</version>
      <scope>test</scope>
      <exclusions>
        <!-- The first is not published, and the other two serve the editor and the grammar's build. -->
        <exclusion>
          <groupId>org.processing</groupId>
          <artifactId>utils</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.eclipse.jdt</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.antlr</groupId>
          <artifactId>antlr4</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-heading-anchor</artifactId>
      <version>0.24.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>carom-${project.version}</finalName>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Bound to no phase: .ci/run starts these checks, after mvn install. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <forkCount>1</forkCount>
          <failIfNoTests>true</failIfNoTests>
          <systemPropertyVariables>
            <carom.root>${maven.multiModuleProjectDirectory}</carom.root>
          </systemPropertyVariables>
          <!-- More threads than cores, since the checks of windows spend much of their time waiting. -->
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.default = concurrent
              junit.jupiter.execution.parallel.config.dynamic.factor = 1.5
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
