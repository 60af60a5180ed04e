/* Puts the code of a plain `carom solve` side by side. The system maps a program's pages in runs as they are first
   used, and that is most of the time and the memory that a small board takes. A name that matches nothing is harmless. */
SECTIONS {
  .text.solve : {
    *crt1.o(.text) *crtbegin.o(.text) *(.text.main)
    *(.text.*5carom4main* .text.*5carom8commands5solve* .text.*5carom5input* .text.*carom..judge..problem*)
    *(.text.*5carom4text* .text.*carom..text..* .text.*5carom4grid4scan* .text.*5carom4tilt5board*)
    *(.text.*5carom6mirror5sweep* .text.*5carom6mirror5paths* .text.*carom..mirror..sweep*)
    *(.text.*BomPeeker* .text.*6memchr4arch* .text.*8smallvec*try_grow* .text.*5alloc7raw_vec*)
    *(.text.*3std2io* .text.*3std3sys* .text.*3std4sync* .text.*3std6thread* .text.*3std3env* .text.*3std2rt*)
    *(.text.*10std_detect* .text.*7___rustc* .text.*4core3fmt* .text.*4core3str* .text.*4core5slice6memchr*)
    *(.text.*5carom4tilt6search* .text.*carom..tilt..search* .text.*5carom4work4pool* .text.*binary_heap*)
    *(.text.*rayon* .text.*crossbeam*)
  }
} INSERT BEFORE .text;
