<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shadeverse</groupId>
    <artifactId>shade-verse-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>view</artifactId>
  <description>Turns state into pictures.</description>

  <dependencies>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>sim</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>art</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>gfx</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
