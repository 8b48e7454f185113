<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jllc</groupId>
    <artifactId>jllc-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jllc-build-tools</artifactId>
  <description>A step of jllc's own build; nothing needs it at run time.</description>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.8</version>
    </dependency>
  </dependencies>
</project>
