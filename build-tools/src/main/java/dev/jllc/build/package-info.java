/** Steps of jllc's own build. */
package dev.jllc.build;
