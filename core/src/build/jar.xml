<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns the shaded jar into the one that is shipped. The POM runs this, and sets the properties. -->
<project default="check-size">
  <property name="most.bytes" value="900000"/>
  <!-- A zip holds local times, and Ant reads only this form as one. So every time zone gives the same bytes. -->
  <property name="time" value="01/02/2027 12:00 PM"/>
  <property name="files" value="${work}/files"/>
  <property name="fastutil" value="io/objscan/internal/fastutil"/>
  <property name="kernel" value="io/objscan/internal/kernel"/>

  <!-- The packages that a first read loads most of are not compressed, which spares a fresh JVM the
       inflating. With none compressed the jar would be too large. -->
  <patternset id="stored">
    <include name="io/objscan/*.class"/>
    <include name="io/objscan/internal/assemble/"/>
    <include name="io/objscan/internal/chunk/"/>
    <include name="io/objscan/internal/mtl/"/>
    <include name="io/objscan/internal/scan/"/>
    <include name="io/objscan/internal/source/"/>
    <include name="io/objscan/internal/text/"/>
    <include name="io/objscan/read/"/>
  </patternset>

  <presetdef name="proguard">
    <java classname="proguard.ProGuard" classpathref="maven.plugin.classpath" fork="true" failonerror="true">
      <jvmarg line="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"/>
      <arg line="-dontobfuscate -dontoptimize -dontnote -dontwarn"/>
    </java>
  </presetdef>

  <!-- Keeps the members of fastutil that our classes reach. ProGuard is not shown the JDK, or it
       would keep every method of Map and List, and a megabyte that they lead to. So fastutil's
       objects must never be used through the JDK's interfaces; -Pon-jar tests the result. -->
  <target name="shrink">
    <delete dir="${work}"/>
    <proguard>
      <arg value="-injars '${jar}'(io/**.class)"/>
      <arg value="-outjars '${work}/shrunk.jar'"/>
      <arg value="-keep class !io.objscan.internal.fastutil.**, io.objscan.** { *; }"/>
      <arg value="-dontpreverify"/>
    </proguard>
    <!-- Shrinking drops the stack maps, so fastutil gets new ones. Our classes stay javac's. -->
    <proguard>
      <arg value="-injars '${work}/shrunk.jar'(${fastutil}/**)"/>
      <arg value="-outjars '${work}/fastutil.jar'"/>
      <arg value="-dontshrink"/>
    </proguard>
    <unzip src="${work}/fastutil.jar" dest="${files}"/>
    <unzip src="${jar}" dest="${files}">
      <!-- A package-info holds only an annotation, for whose jar jdeps would ask. -->
      <patternset excludes="${fastutil}/ **/package-info.class"/>
    </unzip>
  </target>

  <!-- PackedClasses says why these lie apart. It defines and verifies them in order, so the
       superclass of the loops leads, and the kernel, which treats them as that class, follows them. -->
  <target name="pack-vector-kernel" depends="shrink">
    <mkdir dir="${work}/vector"/>
    <move todir="${work}/vector" flatten="true">
      <fileset dir="${files}" includes="${kernel}/Vector*.class"/>
    </move>
    <zip destfile="${files}/${kernel}/vector-kernel.zip" compress="false" modificationtime="${time}">
      <fileset dir="${work}/vector" includes="VectorLoop.class"/>
      <fileset dir="${work}/vector" excludes="VectorLoop.class VectorKernel*"/>
      <fileset dir="${work}/vector" includes="VectorKernel*"/>
    </zip>
  </target>

  <target name="pack" depends="pack-vector-kernel">
    <zip destfile="${work}/stored.zip" compress="false" modificationtime="${time}">
      <fileset dir="${files}" includes="META-INF/MANIFEST.MF"/>
      <fileset dir="${files}"><patternset refid="stored"/></fileset>
    </zip>
    <delete file="${jar}"/>
    <zip destfile="${jar}" keepcompression="true" level="9" modificationtime="${time}">
      <zipfileset src="${work}/stored.zip"/>
      <fileset dir="${files}" excludes="META-INF/MANIFEST.MF">
        <patternset><invert refid="stored"/></patternset>
      </fileset>
    </zip>
  </target>

  <target name="check-size" depends="pack">
    <length file="${jar}" property="bytes"/>
    <fail message="The jar has ${bytes} bytes, and must have fewer than ${most.bytes}.">
      <condition>
        <length file="${jar}" when="ge" length="${most.bytes}"/>
      </condition>
    </fail>
  </target>
</project>
