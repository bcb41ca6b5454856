<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shadeverse</groupId>
    <artifactId>shade-verse-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>site</artifactId>
  <description>Packs the built page into hashed, precompressed files, which its jar holds under site/.</description>

  <dependencies>
    <dependency>
      <!-- Only so that TeaVM has run before the packer does. -->
      <groupId>shadeverse</groupId>
      <artifactId>game</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.aayushatharva.brotli4j</groupId>
      <artifactId>brotli4j</artifactId>
      <version>1.24.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>${gson.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
      <version>${codec.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>pack</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>shadeverse.site.PackSite</mainClass>
              <arguments>
                <argument>${project.build.outputDirectory}/site</argument>
                <argument>${project.basedir}/../game/src/main/site</argument>
                <argument>${project.basedir}/../game/target/teavm</argument>
                <argument>${project.basedir}/../view/src/main/resources/shaders</argument>
                <argument>${project.basedir}/../sim/src/main/resources/content</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
