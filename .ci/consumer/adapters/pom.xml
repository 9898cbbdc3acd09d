<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project with the adapters and their engines. Core and the image decoders must come with them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>consumer</groupId>
  <artifactId>adapters</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.objscan</groupId>
      <artifactId>objscan-gltf</artifactId>
      <version>${objscan.version}</version>
    </dependency>
    <dependency>
      <groupId>io.objscan</groupId>
      <artifactId>objscan-gdx</artifactId>
      <version>${objscan.version}</version>
    </dependency>
    <dependency>
      <groupId>io.objscan</groupId>
      <artifactId>objscan-jme</artifactId>
      <version>${objscan.version}</version>
    </dependency>
    <dependency>
      <groupId>io.objscan</groupId>
      <artifactId>objscan-javafx</artifactId>
      <version>${objscan.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-desktop</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-graphics</artifactId>
      <version>${javafx.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>
</project>
