<?xml version="1.0" encoding="UTF-8"?>
<!-- Gathers the tools of ../android. That unpacks our jars, as D8 leaves them, into target/classes,
     where animal-sniffer holds them against Android 8. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.objscan</groupId>
    <artifactId>objscan-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>objscan-api26</artifactId>

  <properties>
    <r8.version>9.6.3</r8.version>
    <signature.version>0.15.0</signature.version>
    <sniffer.version>1.29.1</sniffer.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <stripVersion>true</stripVersion>
          <outputDirectory>${project.build.directory}/lib</outputDirectory>
          <includeScope>runtime</includeScope>
          <artifactItems>
            <artifactItem>
              <groupId>com.android.tools</groupId>
              <artifactId>r8</artifactId>
              <version>${r8.version}</version>
            </artifactItem>
            <artifactItem>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-26</artifactId>
              <version>${signature.version}</version>
              <type>signature</type>
            </artifactItem>
            <artifactItem>
              <groupId>org.codehaus.mojo</groupId>
              <artifactId>animal-sniffer</artifactId>
              <version>${sniffer.version}</version>
            </artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>${sniffer.version}</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>${signature.version}</version>
          </signature>
          <ignores>
            <!-- It is not unpacked, since it is there to make the calls that Android may lack. -->
            <ignore>io.objscan.internal.platform.*</ignore>
          </ignores>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
