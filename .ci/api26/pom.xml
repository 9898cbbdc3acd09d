<?xml version="1.0" encoding="UTF-8"?>
<!-- ../android unpacks our jars, as D8 leaves them, into target/classes. This has animal-sniffer hold them
     against Android 8, and gathers the tools for the other checks. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>api26</groupId>
  <artifactId>api26</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.14.2</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>3.9.0-stable</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <stripVersion>true</stripVersion>
          <outputDirectory>target/lib</outputDirectory>
          <artifactItems>
            <artifactItem>
              <groupId>com.android.tools</groupId>
              <artifactId>r8</artifactId>
              <version>9.6.3</version>
            </artifactItem>
            <artifactItem>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-26</artifactId>
              <version>0.15.0</version>
              <type>signature</type>
            </artifactItem>
            <artifactItem>
              <groupId>org.codehaus.mojo</groupId>
              <artifactId>animal-sniffer</artifactId>
              <version>1.30.0</version>
            </artifactItem>
            <artifactItem>
              <groupId>org.ow2.asm</groupId>
              <artifactId>asm</artifactId>
              <version>9.11.1</version>
            </artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.30.0</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>0.15.0</version>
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
