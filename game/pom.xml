<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shadeverse</groupId>
    <artifactId>shade-verse-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>game</artifactId>
  <description>The Shade Verse page: frame loop, screens and HUD.</description>

  <properties>
    <!-- ./play sets this to "none" when no Java has changed since TeaVM last ran. -->
    <teavm.phase>prepare-package</teavm.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>net</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>view</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <configuration>
          <mainClass>shadeverse.game.Main</mainClass>
        </configuration>
        <executions>
          <execution>
            <id>wasm</id>
            <phase>${teavm.phase}</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetFileName>game.wasm</targetFileName>
              <runtimeFileName>game.wasm-runtime.js</runtimeFileName>
              <!-- In megabytes. -->
              <minDirectBuffersSize>4</minDirectBuffersSize>
            </configuration>
          </execution>
          <execution>
            <!-- For browsers whose WasmGC is missing or broken. -->
            <id>javascript</id>
            <phase>${teavm.phase}</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <targetType>JAVASCRIPT</targetType>
              <!-- JavaScript would read past an array in silence. WebAssembly traps by itself. -->
              <strict>true</strict>
              <targetFileName>game.js</targetFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
