
late-deduction: 10%
students: {cara: {late: waived}, '00246': {late: yes}}
