<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shadeverse</groupId>
    <artifactId>shade-verse-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>web</artifactId>
  <description>The browser: WebGL2, input devices and the page.</description>

  <dependencies>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>gfx</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
