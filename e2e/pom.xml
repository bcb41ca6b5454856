<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shadeverse</groupId>
    <artifactId>shade-verse-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>e2e</artifactId>
  <description>Tests of the whole: the real jar in a real browser, and the arrows between modules.</description>

  <dependencies>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>game</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>shadeverse</groupId>
      <artifactId>tools</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <shadeverse.jar>${project.basedir}/../host/target/shade-verse.jar</shadeverse.jar>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
