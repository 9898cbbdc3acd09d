<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.objscan</groupId>
    <artifactId>objscan-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>objscan-core</artifactId>
  <name>objscan core</name>
  <description>A fast, exact reader and writer of Wavefront OBJ and MTL files, with meshes for GPUs.</description>

  <properties>
    <!-- The scanner's fast path in tests: none, scalar or vector. -->
    <objscan.kernel>scalar</objscan.kernel>
    <!-- These two folders compile apart from the rest, which stays on the class path. -->
    <vector.sources>${project.basedir}/src/main/java-vector</vector.sources>
    <module.sources>${project.basedir}/src/main/java-module</module.sources>
    <module.output>${project.build.directory}/module-descriptor</module.output>
    <core.jar>${project.build.directory}/${project.build.finalName}.jar</core.jar>
    <!-- The "full" profile puts Error Prone and NullAway here. -->
    <vector.checks>-proc:none</vector.checks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
      <version>8.5.18</version>
    </dependency>
    <dependency>
      <groupId>io.objscan</groupId>
      <artifactId>objscan-corpus</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.jimfs</groupId>
      <artifactId>jimfs</artifactId>
      <version>1.3.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- The names of local variables would be a fifth of the jar. -->
          <debuglevel>lines,source</debuglevel>
          <compilerArgs combine.children="append">
            <!-- Linking the first invokedynamic costs a fresh JVM more than a small file does. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.sourceDirectory}</root>
              </compileSourceRoots>
            </configuration>
          </execution>
          <execution>
            <id>vector-kernel</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${vector.sources}</root>
              </compileSourceRoots>
              <!-- A release hides the JDK's own superclasses of the vector types. -->
              <release combine.self="override"/>
              <source>${maven.compiler.release}</source>
              <target>${maven.compiler.release}</target>
              <!-- No -Werror: JDK 17 cannot silence its warning about an incubating module. -->
              <compilerArgs combine.self="override">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>-XDstringConcat=inline</arg>
                <arg>-Xlint:all,-processing,-classfile,-options</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${vector.checks}</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>module-descriptor</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${module.sources}</root>
              </compileSourceRoots>
              <!-- Not among the classes, or the jar tool would list their packages without fastutil's.
                   The plugin warns that the artifact's file changes; the jar replaces it next. -->
              <outputDirectory>${module.output}</outputDirectory>
              <proc>none</proc>
              <compilerArgs combine.self="override">
                <arg>--patch-module=io.objscan=${project.build.outputDirectory}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <io.objscan.kernel>${objscan.kernel}</io.objscan.kernel>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build would shade the jar that the first has shaded. -->
          <forceCreation>true</forceCreation>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
            <manifest>
              <addDefaultEntries>false</addDefaultEntries>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <minimizeJar>true</minimizeJar>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <relocations>
                <relocation>
                  <pattern>it.unimi.dsi.fastutil</pattern>
                  <shadedPattern>io.objscan.internal.fastutil</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>it.unimi.dsi:*</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>module-info.class</resource>
                  <file>${module.output}/module-info.class</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LICENSE</resource>
                  <file>${project.basedir}/../LICENSE</file>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <dependencies>
          <dependency>
            <groupId>com.guardsquare</groupId>
            <artifactId>proguard-base</artifactId>
            <version>7.7.0</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <id>shrink</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="src/build/jar.xml" inheritRefs="true">
                  <property name="jar" value="${core.jar}"/>
                  <property name="work" value="${project.build.directory}/shrink"/>
                  <property name="time" value="${build.localTime}"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The installed POM has no dependency, since fastutil is inside the jar. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <pomElements>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Every build but one with -Dquick checks the vector kernel, and adds it to the jar of sources. -->
    <profile>
      <id>full</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <vector.checks>${errorprone.options} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.objscan</vector.checks>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>add-source</goal>
                </goals>
                <configuration>
                  <sources>
                    <source>${vector.sources}</source>
                    <source>${module.sources}</source>
                  </sources>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Pon-jar verify: the tests run on the jar that is shipped, without fastutil's own. -->
    <profile>
      <id>on-jar</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>default-test</id>
                <phase>integration-test</phase>
                <configuration>
                  <classesDirectory>${core.jar}</classesDirectory>
                  <classpathDependencyExcludes>it.unimi.dsi:fastutil-core</classpathDependencyExcludes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Pcoverage -pl core -am verify -->
    <profile>
      <id>coverage</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.jacoco</groupId>
            <artifactId>jacoco-maven-plugin</artifactId>
            <version>0.8.16</version>
            <executions>
              <execution>
                <id>measure</id>
                <goals>
                  <goal>prepare-agent</goal>
                </goals>
                <configuration>
                  <append>false</append>
                  <includes>
                    <include>io.objscan.*</include>
                  </includes>
                </configuration>
              </execution>
              <execution>
                <id>judge</id>
                <goals>
                  <goal>report</goal>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <!-- It runs only with the incubator module, in a test run of its own. -->
                  <excludes>
                    <exclude>io/objscan/internal/kernel/Vector*</exclude>
                  </excludes>
                  <rules>
                    <rule>
                      <element>BUNDLE</element>
                      <limits>
                        <limit>
                          <counter>BRANCH</counter>
                          <value>COVEREDRATIO</value>
                          <minimum>0.900</minimum>
                        </limit>
                      </limits>
                    </rule>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Dquick -Pmutation -pl core -am test -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>
                <param>io.objscan.internal.text.*</param>
                <param>io.objscan.internal.chunk.*</param>
                <param>io.objscan.internal.scan.*</param>
                <param>io.objscan.internal.kernel.*</param>
                <param>io.objscan.internal.geometry.*</param>
                <param>io.objscan.mesh.*</param>
              </targetClasses>
              <excludedClasses>
                <param>io.objscan.internal.kernel.Vector*</param>
              </excludedClasses>
              <targetTests>
                <param>io.objscan.internal.*Test</param>
                <param>io.objscan.mesh.*Test</param>
                <param>io.objscan.format.TextTest</param>
                <param>io.objscan.format.VerticesTest</param>
                <param>io.objscan.format.ElementsTest</param>
                <param>io.objscan.reliability.LimitsTest</param>
                <param>io.objscan.reliability.VisitorTest</param>
              </targetTests>
              <!-- Each surviving mutant would wait seconds for these. -->
              <excludedGroups>large</excludedGroups>
              <timeoutConstant>1000</timeoutConstant>
              <jvmArgs>
                <arg>-Dio.objscan.kernel=${objscan.kernel}</arg>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-XX:-StackTraceInThrowable</arg>
                <arg>-Xmx1g</arg>
              </jvmArgs>
              <threads>2</threads>
              <outputFormats>
                <format>HTML</format>
                <format>CSV</format>
              </outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
