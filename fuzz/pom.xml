<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.objscan</groupId>
    <artifactId>objscan-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>objscan-fuzz</artifactId>
  <name>objscan fuzz</name>

  <properties>
    <!-- The scanner's fast path: none, scalar or vector. -->
    <objscan.kernel>scalar</objscan.kernel>
    <!-- More flags for the JVM that runs the tests, a fuzzer or the sweep. -->
    <fuzz.jvmArgs>-ea</fuzz.jvmArgs>
    <fuzz.java>${fuzz.jvmArgs} -Dio.objscan.kernel=${objscan.kernel} -cp %classpath</fuzz.java>
    <!-- Assimp reads the writer's output in tests. Profiles below choose other systems' natives. -->
    <lwjgl.natives>natives-linux</lwjgl.natives>
    <fuzz.seconds>900</fuzz.seconds>
    <fuzz.bytes>768</fuzz.bytes>
    <sweep.oneIn>1</sweep.oneIn>
    <sweep.seed>1</sweep.seed>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.objscan</groupId>
      <artifactId>objscan-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.objscan</groupId>
      <artifactId>objscan-corpus</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>de.javagl</groupId>
      <artifactId>obj</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-assimp</artifactId>
      <version>${lwjgl.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-assimp</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>${fuzz.jvmArgs} -Dio.objscan.kernel=${objscan.kernel}</argLine>
          <includes>
            <include>**/*Test.java</include>
            <include>**/*Properties.java</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.8.1</version>
          <executions>
            <execution>
              <phase>compile</phase>
              <goals>
                <goal>exec</goal>
              </goals>
            </execution>
          </executions>
          <configuration>
            <executable>${java.home}/bin/java</executable>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- mvn -q -Dquick -pl fuzz -am compile -Dfuzz=Obj (or Mtl, Mesher, Bounds) -->
    <profile>
      <id>jazzer</id>
      <activation>
        <property>
          <name>fuzz</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <!-- Findings are written to target/findings; keep them in src/test/resources/findings. -->
              <!-- RegexRoadblocks would only slow the reference's patterns down. -->
              <commandlineArgs>
                ${fuzz.java} -Xmx512m -XX:+UseSerialGC com.code_intelligence.jazzer.Jazzer
                --target_class=io.objscan.fuzz.${fuzz}Target
                --instrumentation_includes=io.objscan.**
                --instrumentation_excludes=io.objscan.fuzz.**:io.objscan.corpus.**
                --custom_hook_excludes=io.objscan.fuzz.**:io.objscan.corpus.**
                --disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexRoadblocks
                --keep_going=0 --reproducer_path=target
                -max_total_time=${fuzz.seconds} -max_len=${fuzz.bytes} -len_control=0 -timeout=60 -print_final_stats=1
                -dict=src/jazzer/${fuzz}.dict -create_missing_dirs=1 -artifact_prefix=target/findings/
                target/corpus-${fuzz} ../corpus/src/main/resources/samples
              </commandlineArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -q -Dquick -pl fuzz -am compile -Psweep -->
    <profile>
      <id>sweep</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <commandlineArgs>
                ${fuzz.java} -XX:+UseParallelGC --add-modules=jdk.incubator.vector
                io.objscan.fuzz.NumberSweep ${sweep.oneIn} ${sweep.seed}
              </commandlineArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -q -Dquick -pl fuzz -am compile -Pbounds -->
    <profile>
      <id>bounds</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <commandlineArgs>
                ${fuzz.java} io.objscan.fuzz.BoundsSweep ${sweep.oneIn} ${sweep.seed}
              </commandlineArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>linux-arm64</id>
      <activation><os><name>linux</name><arch>aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-linux-arm64</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>macos</id>
      <activation><os><family>mac</family><arch>!aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-macos</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>macos-arm64</id>
      <activation><os><family>mac</family><arch>aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-macos-arm64</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation><os><family>windows</family><arch>!aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-windows</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>windows-arm64</id>
      <activation><os><family>windows</family><arch>aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-windows-arm64</lwjgl.natives></properties>
    </profile>
  </profiles>
</project>
